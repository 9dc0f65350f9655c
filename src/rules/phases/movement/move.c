/* The action `move`. */
#include "rules/entry/passage.h"
#include "rules/phases/movement/access.h"
#include "rules/phases/movement/powers.h"
#include "rules/phases/movement/turns.h"
#include "rules/rules.h"

/* The forces from one territory, and how far they may go. Only a Planetologist's move has two. */
typedef struct Leg {
    Move move;
    Range range;
} Leg;

enum { MOST_LEGS = 2 };

static void check_group(Judgment *j, const Move *move)
{
    const Departure *from = &move->from;
    for (int i = 0; i < from->count; i++) {
        const Place place = from->places[i];
        require(j, place != move->to,
                SAY(RULE_MOVEMENT_REPOSITION, "those forces are in {0} already", PLACE(place)));
        const Traveller walker = {.faction = move->by, .minds_storm = true};
        require(j, i == 0 || find_route(j, &walker, from->places[0], place).length == 0,
                SAY(RULES(RULE_MOVEMENT_SEVERAL_SECTORS, RULE_MOVEMENT_STORM),
                    "the storm divides the forces in {0} from those in {1}", PLACE(from->places[0]),
                    PLACE(place)));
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
    /* Every stronghold has as short a way round it, so a full one blocks only a route that names it. */
    const bool full = longest_route(j, move, false, true).length > range.territories;
    if (!full || longest_route(j, move, true, false).length > range.territories)
        violate(j, SAY(RULE_MOVEMENT_STORM,
                       "the storm in sector {0} blocks every way to {1} within a range of {2}",
                       NUMBER(now(j)->storm), PLACE(move->to), NUMBER(range.territories)));
    if (full)
        violate(j, SAY(RULE_MOVEMENT_OCCUPANCY,
                       "a full stronghold blocks every way to {0} within a range of {1}", PLACE(move->to),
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

/* Gives how many there are. Where the door refuses a second territory, only the first is looked at. */
static int plan_legs(Judgment *j, const Terms *terms, const Passage *passage, Leg legs[MOST_LEGS])
{
    const List starts = territories_left(&passage->from);
    const int count = passage->way == WAY_PLANETOLOGIST ? MOST_LEGS : 1;
    for (int i = 0; i < count; i++) {
        Move *move = &legs[i].move;
        *move = (Move){.by = passage->by,
                       .terms = terms,
                       .from = starts.count > 1 ? part_in(&passage->from, starts.items[i]) : passage->from,
                       .to = passage->to,
                       .leaving = passage->leaving ? stance_in(j, starts.items[i]) : NO_STANCE,
                       .joins = count > 1,
                       .on_foot = i > 0 && legs[0].range.rule == RULE_CARD_ORNITHOPTER};
        check_group(j, move);
        check_fresh_group(j, move);
        legs[i].range = check_route(j, move);
    }
    return count;
}

static void cite_details(Judgment *j, const Leg *leg, bool entering)
{
    const Move *move = &leg->move;
    if (entering && leg->range.rule == RULE_MOVEMENT_RANGE)
        say(j, UNDER(RULE_MOVEMENT_RANGE));
    if (move->from.count > 1)
        say(j, UNDER(RULE_MOVEMENT_SEVERAL_SECTORS));
    if (whole_of(territory_of(move->to)) != move->to)
        say(j, UNDER(RULE_MOVEMENT_SECTORS));
    say(j, UNDER(doorway_rule(move)));
    if (move->from.forces.no_field)
        say(j, UNDER(RULE_RICHESE_NO_FIELD_PRESENCE));
}

static void land(Judgment *j, Passage *passage)
{
    const Departure *from = &passage->from;
    const Arg start =
        from->count > 1 ? LISTED(VOCABULARY_TERRITORY, territories_left(from)) : PLACE(from->places[0]);
    const Arg forces = FORCES(passage->by, from->forces);
    const Arg by = FACTION(passage->by), to = PLACE(passage->to);
    const Say *direct =
        SAY(RULE_MOVEMENT_GROUP, "{0} [0:moves|move] {1} from {2} to {3}", by, forces, start, to);
    const Say *by_way = SAY(RULE_MOVEMENT_GROUP, "{0} [0:moves|move] {1} from {2} by way of {3} to {4}", by,
                            forces, start, LISTED(VOCABULARY_TERRITORY, passage->crossed), to);
    const Say *shift =
        SAY(RULE_MOVEMENT_REPOSITION, "{0} [0:shifts|shift] {1} to {2}, which is {0:its} move for the turn",
            by, forces, to);
    headline(j, direct);
    passage->step = !enters(passage) ? shift : passage->crossed.count ? by_way : direct;
    pass_forces(j, passage, STAGE_LANDED);
}

static Passage read_move(Judgment *j, const Terms *terms)
{
    const Place first = terms->from.count ? terms->from.parts[0].place : terms->from.place;
    Passage passage = {.way = WAY_MOVE,
                       .by = terms->by,
                       .from = departure_from(first, terms->forces),
                       .to = terms->to,
                       .wanted = terms->as,
                       .on_own_turn = true};
    require_territories(j, &passage);
    passage.from = departure_of(j, terms->by, terms, RULE_MOVEMENT_GROUP);
    passage.to = landing_place(j, &terms->to);
    passage.stops_over = enters(&passage) && may_stop_over(j, terms->by, territory_of(passage.to));
    if (planetologist_joins(j, terms->by, &passage.from))
        passage.way = WAY_PLANETOLOGIST;
    return passage;
}

/* The move is legal, and may yet be prevented. */
static void declare_move(Judgment *j, Passage *passage, const Leg *legs, int count)
{
    take_turn(j, passage->by);
    if (!pass_forces(j, passage, STAGE_DECLARED))
        prevent(j, NOTE("CHOAM's Baliset stops {0} from moving into {1}", FACTION(passage->by),
                        TERRITORY(territory_of(passage->to))));
    if (count > 1)
        say(j, SAY(RULE_SKILL_PLANETOLOGIST, "{0's} Planetologist lets one move draw on two territories",
                   FACTION(passage->by)));
    for (const Leg *leg = legs; leg < legs + count; leg++) {
        use_range(j, &leg->move, leg->range);
        const List *crossed = &leg->move.route.crossed;
        for (int i = 0; i < crossed->count; i++)
            if (!list_has(&passage->crossed, crossed->items[i]))
                list_append(&passage->crossed, crossed->items[i]);
    }
}

/* Only Dune for Three has kinds of token to ask about, and it has no Planetologist. */
static void settle_tokens(Judgment *j, Passage *passage, Leg *leg)
{
    Move *move = &leg->move;
    if (ask_which_tokens_leave(j, &move->from,
                               leg->range.rule == RULE_FREMEN_MOVEMENT && move->route.length > 1))
        leg->range = check_route(j, move);
    passage->from = move->from;
}

void judge_move(Judgment *j, const Terms *terms)
{
    check_turn(j, terms->by);
    check_move_left(j, terms->by);
    if (emperor_changes_world(j, terms))
        return;
    Passage passage = read_move(j, terms);
    pass_forces(j, &passage, STAGE_CHECKED);
    Leg legs[MOST_LEGS];
    const int count = plan_legs(j, terms, &passage, legs);
    if (count == 1)
        settle_tokens(j, &passage, &legs[0]);
    declare_move(j, &passage, legs, count);
    land(j, &passage);
    for (int i = 0; i < count; i++)
        cite_details(j, &legs[i], enters(&passage));
    count_move(j, passage.by, territory_of(passage.to), passage.from.forces);
    if (enters(&passage))
        note_visit(j, passage.by, territory_of(passage.to), passage.had, RULE_CARD_HAJR);
    pass_forces(j, &passage, STAGE_ENTERED);
}
