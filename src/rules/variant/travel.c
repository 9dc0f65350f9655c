/* One landing and two moves, and what travels with the forces. */
#include "rules/phases/movement/powers.h"
#include "rules/variant/parts.h"

#define TWO_MOVES RULE_DUNE_FOR_THREE_SHIPMENT_AND_MOVEMENT
#define KINDS RULE_DUNE_FOR_THREE_ATREIDES_BECOME_FREMEN

enum { FREMEN_RANGE = 2 };

static void check_not_assigned(Judgment *j, Faction side)
{
    require(j, !facts_of(j, side)->this_turn.assigned,
            SAY(RULE_DUNE_FOR_THREE_LEADER_REASSIGNMENT,
                "{0} has reassigned its leaders, which comes after its shipment and moves", FACTION(side)));
}

/* The side need not have all six Fedaykin, so reserves that were left out may be as plain as the shipment. */
static void presume_plain_reserves(Judgment *j, Group wanted)
{
    const FactionFacts *facts = facts_of(j, ATREIDES);
    const Group reserves = reserves_of(now(j), ATREIDES);
    if (facts->reserves_known || wanted.regular <= reserves.regular ||
        group_size(wanted) > group_size(reserves))
        return;
    const Group plainer = {.regular = wanted.regular,
                           .elite = (uint8_t)(group_size(reserves) - wanted.regular)};
    assume(j, &facts->reserves, NOTE("the Atreides side's reserves are {0}", FORCES(ATREIDES, plainer)));
    FactionFacts *changed = &amend(j, AHEAD(RULE_DUNE_FOR_THREE_ATREIDES_SETUP))->factions[ATREIDES];
    changed->reserves = plainer;
    changed->reserves_known = true;
}

void variant_ship(Judgment *j, const Terms *terms)
{
    if (terms->by == ATREIDES)
        presume_plain_reserves(j, terms->forces);
    const TurnFacts *turn = &facts_of(j, terms->by)->this_turn;
    check_not_assigned(j, terms->by);
    require(j, !turn->moves && (!turn->shipped || turn->shipment_stopped),
            SAY(TWO_MOVES, "a side has one shipment, which comes before its two moves"));
    judge_ship(j, terms);
    say(j, UNDER(TWO_MOVES));
}

void variant_move(Judgment *j, const Terms *terms)
{
    check_not_assigned(j, terms->by);
    judge_move(j, terms);
    const int moves = facts_of(j, terms->by)->this_turn.moves;
    if (moves <= 2)
        say(j, SAY(TWO_MOVES, "that is the {0} of {1's} two moves", WORDS(moves == 1 ? "first" : "second"),
                   FACTION(terms->by)));
}

void check_second_move(Judgment *j, const Move *move)
{
    const TurnFacts *turn = &facts_of(j, move->by)->this_turn;
    if (!in_variant(j) || turn->moves != 1 || turn->hajr || turn->moved.to != move->from.territory)
        return;
    const Group fresh = group_minus(forces_in(now(j), move->by, turn->moved.to), turn->moved.forces);
    require(j,
            group_contains(fresh, move->from.forces) ||
                reading(j, RULING_THREE_SAME_GROUP_TWICE) == READING_ALLOWED,
            SAY(TWO_MOVES, "no force takes part in both moves, and {0} in {1} have just moved",
                FORCES(move->by, turn->moved.forces), TERRITORY(turn->moved.to)));
}

void variant_range(Judgment *j, const Move *move, Range *range)
{
    if (move->by != ATREIDES || !in_variant(j))
        return;
    const int atreides = atreides_among(&move->from), fremen = group_size(move->from.forces) - atreides;
    const bool matters = move->route.length == FREMEN_RANGE;
    for (int i = 0; matters && i < move->from.count; i++)
        if (move->from.atreides_tokens[i])
            assume_kinds(j, move->from.places[i]);
    if (!atreides || (fremen && matters && reading(j, RULING_THREE_MIXED_GROUP_RANGE) == READING_FREMEN_LEAD))
        *range = (Range){FREMEN_RANGE, RULE_FREMEN_MOVEMENT, ATREIDES, NO_RULE};
    if (move->route.length > range->territories && move->route.length != NO_ROUTE)
        violate(j,
                SAY(KINDS,
                    "without Arrakeen or Carthag, Fremen move two territories and Atreides tokens one; this "
                    "group has {0} Fremen and {1} Atreides",
                    NUMBER(fremen), NUMBER(atreides)));
}

/* Kinds that were left out stay so while no Fremen are known to be among them. */
static void move_tokens(Judgment *j, const Departure *departure, Place to, Group had)
{
    const PlaceFacts *target = &now(j)->board[to];
    const int moved = atreides_among(departure);
    bool known = target->atreides_tokens_known || moved < departure->forces.regular;

    for (int i = 0; i < departure->count; i++) {
        const PlaceFacts *source = &now(j)->board[departure->places[i]];
        known |= source->atreides_tokens_known;
        if (source->atreides_tokens_known)
            note_atreides_tokens(j, departure->places[i],
                                 source->atreides_tokens - departure->atreides_tokens[i], true);
    }
    const int there =
        least(had.regular, target->atreides_tokens_known ? target->atreides_tokens
                                                         : atreides_tokens_unplaced(now(j)) - moved);
    if (known && !target->atreides_tokens_known && there)
        assume(j, &target->atreides_tokens,
               NOTE("{0} of the forces already in {1} [0:is an Atreides token|are Atreides tokens]",
                    NUMBER(there), PLACE(to)));
    if (known)
        note_atreides_tokens(j, to, there + moved, true);
    if (current_action(j)->kind == DO_MOVE)
        say(j, UNDER(KINDS));
}

/* Empties the list. */
static void name_followers(Judgment *j, Territory from, List *followers)
{
    if (followers->count)
        say(j, SAY(RULE_DUNE_FOR_THREE_LEADER_PLACES,
                   "the whole group has left {0}, and {1} [1:goes|go] with it", TERRITORY(from),
                   LEADERS(*followers)));
    *followers = (List){0};
}

static void leaders_follow(Judgment *j, Faction side, Territory from, Territory to)
{
    List followers = {0};
    if (!from || group_size(forces_in(now(j), side, from)))
        return;
    EACH_LEADER (leader) {
        if (leader_holder(now(j), leader) != side || leader_facts(j, leader)->at != post_in(from))
            continue;
        if (followers.count == LIST_CAPACITY)
            name_followers(j, from, &followers);
        list_add(&followers, leader);
        amend(j, AHEAD(RULE_DUNE_FOR_THREE_LEADER_TRAVEL))->leaders[leader].at = post_in(to);
    }
    name_followers(j, from, &followers);
}

void variant_arrival(Judgment *j, Faction faction, const Departure *departure, Place to, Group had)
{
    if (!in_variant(j) || to == PLACE_RESERVES)
        return;
    if (faction == ATREIDES)
        move_tokens(j, departure, to, had);
    leaders_follow(j, faction, departure->territory, territory_of(to));
    if (departure->territory != territory_of(to))
        note_entry(j, faction, territory_of(to));
}
