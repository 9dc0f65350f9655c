/* The Ecaz Nexus Card as Betrayal: Ecaz's ally is sent home from a territory that they share. */
#include "rules/factions/richese/no_field.h"
#include "rules/modules/nexus/playing.h"
#include "rules/rules.h"

#define BETRAYAL RULE_NEXUS_ECAZ_BETRAYAL

static bool is_shared_with_ally(Judgment *j, Territory territory)
{
    const FactionSet present = factions_in(now(j), territory);
    return set_has(present, ECAZ) && set_has(present, ally(j, ECAZ)) && !is_homeworld(territory);
}

static Territory chosen_territory(Judgment *j, const Terms *terms)
{
    if (terms->in)
        return territory_of(terms->in);
    List shared = {0};
    EACH_TERRITORY (territory) {
        if (is_shared_with_ally(j, territory))
            list_append(&shared, territory);
    }
    if (!shared.count)
        refuse(j, SAY(BETRAYAL, "Ecaz shares no territory with an ally"));
    if (shared.count > 1)
        bad_case(j, NULL, NOTE("Ecaz and its ally share several territories"), "name one with `in`");
    return shared.items[0];
}

void play_ecaz_betrayal(Judgment *j, const Terms *terms)
{
    const Faction partner = ally(j, ECAZ);
    const Territory territory = chosen_territory(j, terms);
    if (!now(j)->phase)
        assume(j, &now(j)->phase, NOTE("Shipment and Movement has not yet begun this turn"));
    require(j, current_phase(j) < PHASE_SHIPMENT_AND_MOVEMENT,
            SAY(BETRAYAL, "the card is played before Shipment and Movement begins"));
    require(j, is_shared_with_ally(j, territory),
            SAY(BETRAYAL, "Ecaz and an ally do not share {0}", PLACE(terms->in)));
    nexus_played(j, terms->by, BETRAYAL);
    if (partner == RICHESE)
        reveal_no_field_in(j, territory, BETRAYAL);
    EACH_PLACE_OF (place, territory) {
        if (group_size(forces_at(j, partner, place)))
            move_forces(j, partner, place, PLACE_RESERVES, forces_at(j, partner, place), NO_STANCE,
                        CITE(BETRAYAL));
    }
    headline(j, NOTE("{0's} Betrayal sends {1's} forces in {2} back to reserves", FACTION(terms->by),
                     FACTION(partner), TERRITORY(territory)));
}
