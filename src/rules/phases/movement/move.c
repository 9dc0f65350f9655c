/* The action `move`. */
#include "rules/entry/entry.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

/* Forces are free to shift within their territory, so it is not entered. */
static bool enters(const Move *move)
{
    for (int i = 0; i < move->from.count; i++)
        if (territory_of(move->from.places[i]) != territory_of(move->to))
            return true;
    return false;
}

static void check_group(Judgment *j, const Move *move)
{
    const Departure *from = &move->from;
    for (int i = 0; i < from->count; i++) {
        const Place place = from->places[i];
        require_clear_of_storm(j, place, "move out of", RULE_MOVEMENT_STORM);
        require(j, place != move->to,
                SAY(RULE_MOVEMENT_REPOSITION, "those forces are in {0} already", PLACE(place)));
        if (territory_of(place) != from->territory) {
            require(j, planetologist_joins(j, move),
                    SAY(RULE_MOVEMENT_GROUP, "a move starts in one territory, not in both {0} and {1}",
                        TERRITORY(from->territory), TERRITORY(territory_of(place))));
        } else if (i > 0) {
            const Route between =
                find_route(j, &(Traveller){.faction = move->by, .minds_storm = true}, from->places[0], place);
            require(j, between.length == 0,
                    SAY(RULES(RULE_MOVEMENT_SEVERAL_SECTORS, RULE_MOVEMENT_STORM),
                        "the storm divides the forces in {0} from those in {1}", PLACE(from->places[0]),
                        PLACE(place)));
        }
    }
}

static Route longest_route(Judgment *j, const Move *move, bool minds_storm, bool minds_full_strongholds)
{
    const Traveller traveller = {
        move->by, minds_storm, minds_full_strongholds && move->leaving != STANCE_ADVISORS, &move->terms->via};
    Route longest = {0};
    for (int i = 0; i < move->from.count; i++) {
        const Route route = find_route(j, &traveller, move->from.places[i], move->to);
        if (route.length >= longest.length)
            longest = route;
    }
    return longest;
}

/* The rule that makes going in or out of an inner place cost a territory. */
static Rule doorway_rule(const Move *move)
{
    const Terrain start = terrain_of(move->from.territory), end = terrain_of(territory_of(move->to));
    if (start == TERRAIN_MOBILE_STRONGHOLD || end == TERRAIN_MOBILE_STRONGHOLD)
        return RULE_IXIANS_MOBILE_STRONGHOLD_ENTRY;
    return start == TERRAIN_LOCATION || end == TERRAIN_LOCATION ? RULE_DISCOVERY_MOVEMENT : NO_RULE;
}

static void report_too_far(Judgment *j, const Move *move, Range range, int distance)
{
    Say broken = *SAY(NO_RULE, "{0} is {1} territories from {2}, and this group may move only {3}{4}",
                      TERRITORY(territory_of(move->to)), NUMBER(distance), TERRITORY(move->from.territory),
                      NUMBER(range.territories),
                      WORDS(move->leaving == STANCE_ADVISORS   ? ", since advisors never fly"
                            : range.territories < RANGE_BY_AIR ? " without ornithopters"
                                                               : ""));
    const bool suboids_on_foot = move->by == IXIANS && range.rule == RULE_MOVEMENT_RANGE;
    const Rule rules[] = {range.rule, range.advantage_of ? RULE_MOVEMENT_RANGE : NO_RULE, doorway_rule(move),
                          suboids_on_foot ? RULE_IXIANS_MOVEMENT : NO_RULE,
                          move->leaving == STANCE_ADVISORS ? RULE_BENE_GESSERIT_ADVISORS : NO_RULE};
    for (size_t i = 0, count = 0; i < COUNT_OF(rules); i++)
        if (rules[i])
            broken.rules[count++] = rules[i];
    violate(j, &broken);
}

static void report_obstacle(Judgment *j, const Move *move, Range range)
{
    const Route open = longest_route(j, move, false, false);
    if (open.length == NO_ROUTE) {
        violate(j, SAY(RULE_MOVEMENT_GROUP,
                       "that route does not lead from {0} to {1} by territories that border each other",
                       TERRITORY(move->from.territory), PLACE(move->to)));
        return;
    }
    if (open.length > range.territories) {
        report_too_far(j, move, range, open.length);
        return;
    }
    const bool storm = longest_route(j, move, true, false).length > range.territories;
    const bool full = longest_route(j, move, false, true).length > range.territories;
    if (storm || !full)
        violate(j, SAY(RULE_MOVEMENT_STORM, "the storm in sector {0} blocks {1} to {2} within a range of {3}",
                       NUMBER(now(j)->storm), WORDS(storm ? "every way" : "some ways"), PLACE(move->to),
                       NUMBER(range.territories)));
    if (full || !storm)
        violate(j, SAY(RULE_MOVEMENT_OCCUPANCY, "a full stronghold blocks {0} to {1} within a range of {2}",
                       WORDS(full ? "every way" : "the other ways"), PLACE(move->to),
                       NUMBER(range.territories)));
}

static Range check_route(Judgment *j, Move *move)
{
    if (!is_placed(now(j), move->from.territory) || !is_placed(now(j), territory_of(move->to)))
        bad_case(j, &move->terms->to,
                 NOTE("the position does not say where {0} lies",
                      TERRITORY(is_placed(now(j), move->from.territory) ? territory_of(move->to)
                                                                        : move->from.territory)),
                 "give it a `within` on the board");
    move->route = longest_route(j, move, true, true);
    const Range range = range_of(j, move, move->route.length);
    if (move->route.length > range.territories)
        report_obstacle(j, move, range);
    return range;
}

static void check_destination(Judgment *j, Move *move)
{
    const Territory to = territory_of(move->to);
    require_clear_of_storm(j, move->to, "move into", RULE_MOVEMENT_STORM);
    if (move->by == BENE_GESSERIT) {
        move->leaving = move->from.forces.advisors ? STANCE_ADVISORS : STANCE_FIGHTERS;
        move->landing = landing_stance(j, move->leaving, to, move->terms->as);
    } else {
        require(j, !move->terms->as,
                SAY(RULE_BENE_GESSERIT_ADVISORS, "only the Bene Gesserit have advisors and fighters"));
    }
    if (!enters(move))
        return;
    if (move->landing != STANCE_ADVISORS)
        require_room(j, move->by, to, RULE_MOVEMENT_OCCUPANCY);
    if (!may_stop_over(j, move->by, to))
        require_no_ally(j, move->by, to, NO_RULE);
    check_not_closed(j, move);
}

static void carry_out(Judgment *j, const Move *move, Range range)
{
    const Departure *from = &move->from;
    List origins = {0};
    for (int i = 0; i < from->count; i++)
        list_include(&origins, territory_of(from->places[i]));
    const Arg start = from->count > 1 ? LISTED(VOCABULARY_TERRITORY, origins) : PLACE(from->places[0]);
    const Arg forces = FORCES(move->by, from->forces);
    const Arg by = FACTION(move->by), to = PLACE(move->to);
    const Say *direct =
        SAY(RULE_MOVEMENT_GROUP, "{0} [0:moves|move] {1} from {2} to {3}", by, forces, start, to);
    const Say *by_way = SAY(RULE_MOVEMENT_GROUP, "{0} [0:moves|move] {1} from {2} by way of {3} to {4}", by,
                            forces, start, LISTED(VOCABULARY_TERRITORY, move->route.crossed), to);
    const Say *shift =
        SAY(RULE_MOVEMENT_REPOSITION, "{0} [0:shifts|shift] {1} to {2}, which is {0:its} move for the turn",
            by, forces, to);
    headline(j, direct);
    depart(j, move->by, from, move->to, move->landing,
           !enters(move)               ? shift
           : move->route.crossed.count ? by_way
                                       : direct);
    if (enters(move) && range.rule == RULE_MOVEMENT_RANGE)
        say(j, UNDER(RULE_MOVEMENT_RANGE));
    if (from->count > 1 && territory_of(from->places[1]) == from->territory)
        say(j, UNDER(RULE_MOVEMENT_SEVERAL_SECTORS));
    if (whole_of(territory_of(move->to)) != move->to)
        say(j, UNDER(RULE_MOVEMENT_SECTORS));
    say(j, UNDER(doorway_rule(move)));
    if (from->forces.no_field)
        say(j, UNDER(RULE_RICHESE_NO_FIELD_PRESENCE));
}

void judge_move(Judgment *j, const Terms *terms)
{
    check_turn(j, terms->by);
    check_move_left(j, terms->by);
    if (homeworld_move(j, terms))
        return;
    if (terms->to == PLACE_RESERVES)
        refuse(j, SAY(RULE_MOVEMENT_GROUP,
                      "a move ends in a territory; only a shipment can return forces to reserves"));
    Move move = {
        .by = terms->by, .terms = terms, .from = departure_of(j, terms->by, terms, RULE_MOVEMENT_GROUP)};
    move.to = landing_place(j, &terms->to);
    check_group(j, &move);
    check_fresh_group(j, &move);
    check_no_field_may_move(j, move.from.forces);
    check_destination(j, &move);
    Range range = check_route(j, &move);
    if (ask_which_tokens_leave(j, &move.from, range.rule == RULE_FREMEN_MOVEMENT && move.route.length > 1))
        range = check_route(j, &move);

    take_turn(j, move.by);
    baliset_stops(j, &move);
    use_range(j, &move, range);
    const Territory to = territory_of(move.to);
    const Stance joined = move.by == BENE_GESSERIT ? stance_in(j, to) : NO_STANCE;
    if (move.by == BENE_GESSERIT)
        move.landing = confirm_stance(j, move.leaving, move.landing, to);
    if (enters(&move) && move.landing != STANCE_ADVISORS)
        explain_access(j, move.by, to);
    const Group had = forces_in(now(j), move.by, to);
    carry_out(j, &move, range);
    count_move(j, move.by, to, move.from.forces);
    if (enters(&move)) {
        explain_stance(j, move.leaving, move.landing, joined, to);
        note_visit(j, move.by, to, had, RULE_CARD_HAJR);
        skills_after_move(j, &move);
    }
    arrive(j, &(Entry){.by = move.by,
                       .kind = ENTRY_MOVE,
                       .from = move.from.places[0],
                       .to = move.to,
                       .forces = move.landing ? group_as(move.from.forces, move.landing) : move.from.forces,
                       .left_as_advisors = move.leaving == STANCE_ADVISORS,
                       .on_own_turn = true});
}
