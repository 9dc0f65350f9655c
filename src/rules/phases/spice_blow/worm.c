/* A sandworm on the board. */
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

bool worm_could_find_anything(const Judgment *j)
{
    EACH_TERRITORY (territory) {
        if (territory_info(territory)->blow_sector &&
            (factions_in(now(j), territory) || spice_in(now(j), territory)))
            return true;
    }
    return false;
}

void worm_devours(Judgment *j, Territory territory, Rule rule)
{
    EACH_IN_SET (faction, factions_in(now(j), territory)) {
        if (variant_meets_worm(j, faction, territory, rule) || survives_worm(j, faction, territory)) {
            if (forces_in(now(j), faction, territory).no_field &&
                reading(j, RULING_NO_FIELD_SPARED_BY_WORM) == READING_REVEALED)
                reveal_no_field_in(j, territory, RULE_RICHESE_NO_FIELD_LOSSES);
            continue;
        }
        destroy_forces_in(j, faction, territory, rule, "the worm");
        if (!set_has(factions_in(now(j), territory), faction))
            headline(j, NOTE("the worm devours {0's} forces", FACTION(faction)));
    }
    destroy_spice_in(j, territory, rule);
    EACH_PLACE_OF (place, territory) {
        explain_safe_within(j, place, "the worm");
    }
}

void offer_ride(Judgment *j, Territory territory)
{
    if (!fremen_in(j, territory) || !inherits(j, RULE_FREMEN_WORM_RIDE))
        return;
    PhaseFacts *phase =
        &amend(j, SAY(RULE_FREMEN_WORM_RIDE, "the Fremen in {0} may ride this worm after the Nexus",
                      TERRITORY(territory)))
             ->this_phase;
    list_add(&phase->worms, territory);
    phase->worms_known = true;
}

void worm_appears(Judgment *j, Territory territory, Rule rule)
{
    if (!factions_in(now(j), territory))
        note_riderless_worm(j, false);
    worm_devours(j, territory, rule);
    offer_ride(j, territory);
}

bool sandtrout_stops_worm(Judgment *j, SpicePile pile)
{
    if (!now(j)->decks.sandtrout_waiting)
        return false;
    const Territory last = known_last_blow(j, pile);
    const bool prey =
        last ? factions_in(now(j), last) || spice_in(now(j), last) : worm_could_find_anything(j);
    const bool devours = prey && reading(j, RULING_SANDTROUT_WORM_DEVOURS) == READING_DEVOURS;
    if (devours)
        worm_devours(j, last_blow(j, pile), RULE_SPICE_BLOW_SHAI_HULUD);
    discard_spice_card(j, SPICE_CARD_SANDTROUT, pile,
                       SAY(RULE_CARD_SANDTROUT,
                           "the Sandtrout stops this worm, which {0}gives no ride and brings no Nexus; the "
                           "Sandtrout is discarded",
                           WORDS(devours ? "" : "devours nothing, ")));
    amend(j, UNDER(RULE_CARD_SANDTROUT))->decks.sandtrout_waiting = false;
    return true;
}
