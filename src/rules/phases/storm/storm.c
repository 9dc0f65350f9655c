/* The storm's move. */
#include "rules/phases/storm/storm.h"
#include "rules/phases/storm/powers.h"
#include "rules/rules.h"

/* The sector that the storm sets out from, asking the table if need be. */
static int storm_origin(Judgment *j)
{
    if (is_first_turn(j))
        return STORM_START;
    if (!now(j)->storm) {
        Ask *q = question(j, NO_FACTION, QUESTION_TABLE_STORM,
                          SAY(RULE_STORM_MOVEMENT, "in which sector does the storm lie before it moves?"));
        for (int sector = 1; sector <= SECTORS; sector++)
            offer_value(q, sector);
        const int16_t sector = ask(q)->terms.sector;
        amend(j, SAY(RULE_STORM_MOVEMENT, "the storm lies in sector {0}", NUMBER(sector)))->storm = sector;
    }
    return now(j)->storm;
}

static void set_storm_order(Judgment *j)
{
    const List order = order_by_seats(now(j));
    if (order.count)
        amend(j, SAY(RULE_STORM_ORDER, "going on from sector {0}, the storm order is {1}",
                     NUMBER(now(j)->storm), LISTED(VOCABULARY_FACTION, order)))
            ->order = order;
    else if (now(j)->order.count)
        amend(
            j,
            SAY(RULE_STORM_ORDER,
                "the old storm order lapses; the new one cannot be worked out without every faction's seat"))
            ->order = order;
}

static void advance_marker(Judgment *j, int from, int distance)
{
    const int to = sector_after(from, distance);
    const Say *moves = SAY(is_first_turn(j) ? RULE_STORM_FIRST : RULE_STORM_MOVEMENT,
                           "the storm moves {0} [0:sector|sectors], from sector {1} to sector {2}",
                           NUMBER(distance), NUMBER(from), NUMBER(to));
    const Say *stays = SAY(moves->rules[0], "the storm stays in sector {0}", NUMBER(to));
    Position *position = amend(j, distance ? moves : stays);
    position->storm = (int16_t)to;
    /* Where the phase is left out, nothing would clear the mark before the next action. */
    position->this_phase.done = position->phase == PHASE_STORM;
    set_clock(j, MOMENT_STORM_MOVED);
    headline(j, distance ? moves : stays);
}

void move_storm(Judgment *j, int distance)
{
    const int from = storm_origin(j);
    close_first_entry(j);
    family_atomics_claimed(j, distance);
    advance_marker(j, from, distance);
    storm_strikes(j, from, distance);
    set_storm_order(j);
    if (is_first_turn(j))
        deal_tech_tokens(j);
    fremen_foresee_storm(j);
}

void judge_storm(Judgment *j, const Terms *terms)
{
    int distance = 0;
    if (!weather_control_claimed(j, &distance))
        distance = testing_station_adjusts(j, storm_distance(j, terms));
    move_storm(j, distance);
}

void end_storm_phase(Judgment *j)
{
    close_first_entry(j);
    place_mobile_stronghold_if_due(j);
}
