/* The action `ride`. */
#include "rules/entry/passage.h"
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
    if (!require(j, !is_before_first_blow(before_action(j)),
                 SAY(RIDE, "there is no worm to ride, since no Spice Card has been turned yet")))
        return;
    assume(j, &phase->worms, NOTE("a worm has appeared in {0} this phase", TERRITORY(territory)));
    require(j, now(j)->turn != 1,
            SAY(RULES(RIDE, RULE_SPICE_BLOW_FIRST_TURN), "no worm appears on the first turn"));
    require(j, terrain_of(territory) == TERRAIN_SAND,
            SAY(RIDE, "no worm can appear in {0}, which is not sand", TERRITORY(territory)));
}

static void check_betrayal(Judgment *j)
{
    require(j, !is_cancelled(j, fremen_player(j), RIDE),
            SAY(RULES(RIDE, RULE_NEXUS_FREMEN_BETRAYAL), "the Fremen may ride no worm this turn"));
    if (rides_are_forbidden(j))
        prevent(j, NOTE("a Betrayal keeps the Fremen from riding any worm this turn"));
}

void judge_ride(Judgment *j, const Terms *terms)
{
    if (terms->by && terms->by != fremen_player(j))
        refuse(j, SAY(RIDE, "only the Fremen ride sandworms"));
    require_inherited(j, RIDE);
    if (terms->from.place == PLACE_RESERVES && now(j)->this_phase.great_maker_waits) {
        check_betrayal(j);
        ride_great_maker_late(j, terms);
        return;
    }
    const Departure from = departure_of(j, fremen_player(j), terms, RIDE);
    const Place to = landing_place(j, &terms->to);
    cunning_worm_ride(j, from.territory);
    check_worm(j, from.territory);
    time_ride(j, from.territory);
    Passage passage = {.way = WAY_RIDE, .by = fremen_player(j), .from = from, .to = to, .rule = RIDE};
    pass_forces(j, &passage, STAGE_CHECKED);
    check_betrayal(j);

    passage.step = SAY(RIDE, "the Fremen ride the worm from {0} to {1} with {2}", TERRITORY(from.territory),
                       PLACE(to), FORCES(fremen_player(j), from.forces));
    headline(j, passage.step);
    pass_forces(j, &passage, STAGE_LANDED);
    list_remove(&amend(j, UNDER(RIDE))->this_phase.worms, from.territory);
    pass_forces(j, &passage, STAGE_ENTERED);
}
