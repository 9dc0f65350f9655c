/* The action `ride`. */
#include "rules/entry/entry.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/rules.h"

#define RIDE RULE_FREMEN_WORM_RIDE

static void check_worm(Judgment *j, Territory territory)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (phase->worms_known) {
        require(j, list_has(&phase->worms, territory),
                SAY(RIDE, "there is no worm to ride in {0}", TERRITORY(territory)));
        return;
    }
    assume(j, &phase->worms, NOTE("a worm has appeared in {0} this phase", TERRITORY(territory)));
    require(j, now(j)->turn != 1,
            SAY(RULES(RIDE, RULE_SPICE_BLOW_FIRST_TURN), "no worm appears on the first turn"));
    require(j, terrain_of(territory) == TERRAIN_SAND,
            SAY(RIDE, "no worm can appear in {0}, which is not sand", TERRITORY(territory)));
}

static void check_ride(Judgment *j, const Departure *from, Place to)
{
    const Territory territory = territory_of(to);
    for (int i = 0; i < from->count; i++) {
        require_clear_of_storm(j, from->places[i], "ride out of", RIDE);
        require(j, territory_of(from->places[i]) == from->territory,
                SAY(RIDE, "one worm carries the Fremen of one territory"));
    }
    if (!territory || is_homeworld(territory))
        refuse(j, SAY(RULES(RIDE, territory ? RULE_HOMEWORLD_NOT_TERRITORY : NO_RULE),
                      "a worm carries its riders to a territory on Arrakis"));
    require_clear_of_storm(j, to, "ride into", RIDE);
    require(j, territory != TERRITORY_HIDDEN_MOBILE_STRONGHOLD,
            SAY(RULES(RIDE, RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY),
                "the Hidden Mobile Stronghold is entered only from the territory that it points at"));
    if (territory != from->territory) {
        require_room(j, fremen_player(j), territory, RIDE);
        require_no_ally(j, fremen_player(j), territory, RIDE);
    }
    require(j, !is_cancelled(j, fremen_player(j), RIDE),
            SAY(RULES(RIDE, RULE_NEXUS_FREMEN_BETRAYAL), "the Fremen may ride no worm this turn"));
}

void judge_ride(Judgment *j, const Terms *terms)
{
    if (terms->by && terms->by != fremen_player(j))
        refuse(j, SAY(RIDE, "only the Fremen ride sandworms"));
    require_inherited(j, RIDE);
    const Departure from = departure_of(j, fremen_player(j), terms, RIDE);
    const Place to = landing_place(j, &terms->to);
    cunning_worm_ride(j, from.territory);
    check_worm(j, from.territory);
    time_ride(j, from.territory);
    check_ride(j, &from, to);
    if (rides_are_forbidden(j))
        prevent(j, NOTE("a Betrayal keeps the Fremen from riding any worm this turn"));
    explain_access(j, fremen_player(j), territory_of(to));
    const Say *step = SAY(RIDE, "the Fremen ride the worm from {0} to {1} with {2}",
                          TERRITORY(from.territory), PLACE(to), FORCES(fremen_player(j), from.forces));
    headline(j, step);
    depart(j, fremen_player(j), &from, to, NO_STANCE, step);
    list_remove(&amend(j, UNDER(RIDE))->this_phase.worms, from.territory);
    if (territory_of(to) != from.territory)
        sandmaster_at_destination(j, fremen_player(j), territory_of(to));
    arrive(j, &(Entry){.by = fremen_player(j),
                       .kind = ENTRY_RIDE,
                       .from = from.places[0],
                       .to = to,
                       .forces = from.forces});
}
