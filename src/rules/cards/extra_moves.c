/* The one move a turn, and the cards that give another. */
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

static bool may_fly_two_groups(const TurnFacts *turn)
{
    return turn->flight == FLIGHT_TWO_GROUPS || turn->flight == FLIGHT_UNDECIDED;
}

bool may_fly_far(const TurnFacts *turn)
{
    return turn->flight == FLIGHT_ONE_GROUP ||
           (turn->flight == FLIGHT_UNDECIDED && turn->moves <= turn->hajr);
}

static int moves_allowed(Judgment *j, const TurnFacts *turn)
{
    const int usual = 1 + in_variant(j), extra = turn->hajr + may_fly_two_groups(turn);
    if (extra < 2 || turn->moves <= usual)
        return usual + extra;
    const Reading together = reading(j, RULING_HAJR_ORNITHOPTER_MOVES);
    return usual + extra + (together == READING_FOUR_MOVES) - (together == READING_TWO_MOVES);
}

static bool has_finished_moving(const TurnFacts *turn)
{
    return turn->shipped_twice && !turn->hajr;
}

bool has_move_left(Judgment *j, Faction faction)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    return !has_finished_moving(turn) && turn->moves < moves_allowed(j, turn);
}

void check_move_left(Judgment *j, Faction faction)
{
    const TurnFacts *turn = &facts_of(j, faction)->this_turn;
    if (has_finished_moving(turn))
        refuse(j, SAY(RULES(RULE_NEXUS_GUILD_CUNNING, RULE_MOVEMENT_ONCE),
                      "after its second shipment the Guild can move only with Hajr"));
    require(j, has_move_left(j, faction),
            SAY(rule_in_force(j, RULE_MOVEMENT_ONCE), "{0} [0:has|have] already made {0:its} {1} this turn",
                FACTION(faction), WORDS(moves_allowed(j, turn) == 1 ? "one move" : "moves")));
}

void check_fresh_group(Judgment *j, const Move *move)
{
    check_second_move(j, move);
    const TurnFacts *turn = &facts_of(j, move->by)->this_turn;
    if (!may_fly_two_groups(turn) || turn->moves != 1 || turn->hajr || turn->moved.to != move->from.territory)
        return;
    const Group fresh = group_minus(forces_in(now(j), move->by, turn->moved.to), turn->moved.forces);
    require(j, group_contains(fresh, move->from.forces),
            SAY(RULE_CARD_ORNITHOPTER,
                "the card's two moves are for two different groups, and only {0} in {1} have not moved",
                FORCES(move->by, fresh), TERRITORY(turn->moved.to)));
}

void count_move(Judgment *j, Faction faction, Territory to, Group forces)
{
    const TurnFacts *before = &facts_of(j, faction)->this_turn;
    const Rule rule = before->moves <= in_variant(j) ? rule_in_force(j, RULE_MOVEMENT_ONCE)
                      : before->hajr                 ? RULE_CARD_HAJR
                                                     : RULE_CARD_ORNITHOPTER;
    TurnFacts *turn = &amend(j, UNDER(rule))->factions[faction].this_turn;
    if (turn->moves++ == 0 && (may_fly_two_groups(turn) || in_variant(j)))
        turn->moved = (MovedGroup){to, forces};
}

static void check_own_turn(Judgment *j, Faction faction, Card card, Rule rule)
{
    require_card(j, faction, card, rule);
    check_turn(j, faction);
}

void play_hajr(Judgment *j, const Terms *terms)
{
    const Faction by = terms->by;
    check_own_turn(j, by, CARD_HAJR, RULE_CARD_HAJR);
    require(j, !facts_of(j, by)->this_turn.hajr,
            SAY(RULE_CARD_HAJR, "{0} [0:has|have] already played the one Hajr this turn", FACTION(by)));
    take_turn(j, by);
    const Say *step = SAY(RULE_CARD_HAJR, "{0} [0:plays|play] Hajr for one more move", FACTION(by));
    discard(j, by, CARD_HAJR, step);
    amend(j, UNDER(RULE_CARD_HAJR))->factions[by].this_turn.hajr = true;
    headline(j, step);
}

static Flight flight_meant(Judgment *j, Faction by)
{
    const Answer *answer = claimed(j, by, QUESTION_FLIGHT);
    if (answer)
        return answer->word == REPLY_TWO_GROUPS ? FLIGHT_TWO_GROUPS : FLIGHT_ONE_GROUP;
    if (!facts_of(j, by)->this_turn.moves)
        return FLIGHT_UNDECIDED;
    return has_move_left(j, by) ? FLIGHT_ONE_GROUP : FLIGHT_TWO_GROUPS;
}

static void check_flight_time(Judgment *j, Faction by, Flight flight)
{
    const TurnFacts *turn = &facts_of(j, by)->this_turn;
    const bool late = flight == FLIGHT_TWO_GROUPS && turn->moves && !has_finished_moving(turn);
    if (late && reading(j, RULING_ORNITHOPTER_AFTER_MOVE) == READING_SECOND_GROUP) {
        assume(j, &turn->moved, NOTE("the Ornithopter's second group has not moved this turn"));
        return;
    }
    check_move_left(j, by);
    require(j, !late,
            SAY(RULE_CARD_ORNITHOPTER, "for two groups, the card must be played before either moves"));
}

void play_ornithopter(Judgment *j, const Terms *terms)
{
    const Faction by = terms->by;
    const Rule rule = RULE_CARD_ORNITHOPTER;
    check_own_turn(j, by, CARD_ORNITHOPTER, rule);
    const Flight flight = flight_meant(j, by);
    check_flight_time(j, by, flight);
    take_turn(j, by);
    static const char *const USES[] = {
        [FLIGHT_ONE_GROUP] = "one group up to 3 territories",
        [FLIGHT_TWO_GROUPS] = "two different groups",
        [FLIGHT_UNDECIDED] = "either one group up to 3 territories or two different groups",
    };
    const Say *step =
        SAY(rule, "{0} [0:plays|play] the Ornithopter to move {1}", FACTION(by), WORDS(USES[flight]));
    discard(j, by, CARD_ORNITHOPTER, step);
    amend(j, UNDER(rule))->factions[by].this_turn.flight = flight;
    headline(j, step);
}
