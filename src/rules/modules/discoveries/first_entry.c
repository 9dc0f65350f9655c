#include "rules/modules/discoveries/first_entry.h"

#include "rules/entry/entry.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/landing.h"
#include "rules/rules.h"

#define FIRST_ENTRY RULE_DISCOVERY_FIRST_ENTRY

void close_first_entry(Judgment *j)
{
    EACH_PLACE (place) {
        if (now(j)->board[place].newly_revealed)
            amend(j, SAY(FIRST_ENTRY, "the chance to enter {0} for free has passed", PLACE(place)))
                ->board[place]
                .newly_revealed = false;
    }
}

void judge_enter(Judgment *j, const Terms *terms)
{
    const Territory location = territory_of(terms->in);
    const PlaceFacts *facts = &now(j)->board[terms->in];
    if (terrain_of(location) != TERRAIN_LOCATION || !facts->within)
        refuse(j, SAY(RULES(FIRST_ENTRY, RULE_DISCOVERY_LOCATION), "{0} is not a revealed Discovery location",
                      PLACE(terms->in)));
    require(j, facts->newly_revealed && !now(j)->this_phase.done,
            SAY(FIRST_ENTRY,
                "{0} is entered for free only as the turn after its reveal begins, before the storm moves",
                TERRITORY(location)));
    Terms group = *terms;
    if (!group.from.place && !group.from.count)
        group.from.place = whole_of(territory_of(facts->within));
    const Departure from = departure_of(j, terms->by, &group, FIRST_ENTRY);
    for (int i = 0; i < from.count; i++)
        require(j, territory_of(from.places[i]) == territory_of(facts->within),
                SAY(FIRST_ENTRY, "only forces in {0} may go in", TERRITORY(territory_of(facts->within))));
    require(j, !from.forces.advisors, SAY(FIRST_ENTRY, "advisors cannot go in"));
    require_room(j, terms->by, location, FIRST_ENTRY);
    require_no_ally(j, terms->by, location, FIRST_ENTRY);
    const Say *step = SAY(FIRST_ENTRY, "{0} [0:puts|put] {1} inside {2}, for no spice and no move",
                          FACTION(terms->by), FORCES(terms->by, from.forces), TERRITORY(location));
    headline(j, step);
    depart(j, terms->by, &from, terms->in, NO_STANCE, step);
    arrive(j, &(Entry){.by = terms->by,
                       .kind = ENTRY_MOVE,
                       .from = from.places[0],
                       .to = terms->in,
                       .forces = from.forces});
}
