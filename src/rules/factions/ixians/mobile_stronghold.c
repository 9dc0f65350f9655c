/* The Hidden Mobile Stronghold. */
#include "rules/entry/powers.h"
#include "rules/phases/storm/powers.h"
#include "rules/rules.h"

typedef struct Course {
    Pile places; /* from where it starts to where it stops */
    int length;  /* in territories */
} Course;

/* The way that the Hidden Mobile Stronghold takes, sector by sector. */

/* A border outweighs any number of steps between sectors, which only break ties. */
enum { BORDER = 256, UNREACHED = BORDER * BORDER };

typedef struct Ways {
    bool over_strongholds;
    int cost[PLACE_COUNT];
    Place next[PLACE_COUNT];
} Ways;

static bool improve_ways(Judgment *j, Ways *ways, Place place)
{
    const PlaceInfo *info = place_info(place);
    bool improved = false;
    for (int i = 0; ways->cost[place] < UNREACHED && i < info->neighbours_count; i++) {
        const Place before = info->neighbours[i];
        const int cost = ways->cost[place] + 1 + (territory_of(before) == info->territory ? 0 : BORDER);
        if (cost >= ways->cost[before] || in_storm(j, before) ||
            (!ways->over_strongholds && is_stronghold(territory_of(before))))
            continue;
        ways->cost[before] = cost;
        ways->next[before] = place;
        improved = true;
    }
    return improved;
}

static Ways ways_to(Judgment *j, Place goal, bool over_strongholds)
{
    Ways ways = {.over_strongholds = over_strongholds};
    EACH_PLACE (place)
        ways.cost[place] = place == goal ? 0 : UNREACHED;
    for (bool improved = true; improved;) {
        improved = false;
        EACH_PLACE (place)
            improved |= improve_ways(j, &ways, place);
    }
    return ways;
}

/* Its length is UNREACHED if there is no way. */
static Course shortest_route(Judgment *j, const List *stops, bool over_strongholds)
{
    Course route = {0};
    Place place = stops->items[0];
    pile_append(&route.places, place);
    for (int i = 1; i < stops->count; i++) {
        const Place goal = stops->items[i];
        const Ways ways = ways_to(j, goal, over_strongholds);
        if (ways.cost[place] == UNREACHED)
            return (Course){.length = UNREACHED};
        route.length += ways.cost[place] / BORDER;
        while (place != goal) {
            place = ways.next[place];
            pile_append(&route.places, place);
        }
    }
    return route;
}

static Territory stronghold_on(const Course *route)
{
    for (int i = 1; i < route->places.count; i++)
        if (is_stronghold(territory_of(route->places.items[i])))
            return territory_of(route->places.items[i]);
    return NO_TERRITORY;
}

/* It keeps clear of strongholds where it can, so that the ruling bears only on a move that needs it. */
static Course chosen_route(Judgment *j, const List *stops, int range, Rule rule)
{
    const Course around = shortest_route(j, stops, false);
    if (around.length <= range && !stronghold_on(&around))
        return around;
    const Course over = shortest_route(j, stops, true);
    if (over.length > range)
        return over;
    const Arg stronghold = TERRITORY(stronghold_on(&over));
    if (reading(j, RULING_MOBILE_STRONGHOLD_ROUTE) == READING_AROUND_STRONGHOLDS)
        refuse(j,
               SAY(rule, "that move would take the Hidden Mobile Stronghold over {0}, which is a stronghold",
                   stronghold));
    say(j, SAY(rule, "the route passes over {0}, which counts as one territory", stronghold));
    return over;
}

static void check_stops(Judgment *j, const List *stops, Rule rule)
{
    for (int i = 0; i < stops->count; i++) {
        const Place place = stops->items[i];
        if (require(j, place != PLACE_RESERVES && is_on_map(territory_of(place)),
                    SAY(rule, "the Hidden Mobile Stronghold cannot cross {0}", PLACE(place))))
            require(
                j, !in_storm(j, place),
                SAY(rule,
                    "the Hidden Mobile Stronghold cannot start from, cross or stop in {0}, under the storm",
                    PLACE(place)));
    }
    stop_if_illegal(j);
}

static void note_route(Judgment *j, const Course *route, const List *stops)
{
    List crossed = {0};
    for (int i = 1; i < route->places.count - 1; i++)
        list_append(&crossed, route->places.items[i]);
    if (route->places.count > stops->count)
        assume(
            j, &now(j)->board[whole_of(TERRITORY_HIDDEN_MOBILE_STRONGHOLD)].within,
            NOTE("it goes by way of {0}, since no other route is named", LISTED(VOCABULARY_PLACE, crossed)));
}

/* The shortest way through `stops` that keeps out of the storm. Refuses under `rule` if none is in range. */
static Course stronghold_route(Judgment *j, const List *stops, int range, Rule rule)
{
    check_stops(j, stops, rule);
    const Course route = chosen_route(j, stops, range, rule);
    if (route.length == UNREACHED)
        refuse(j, SAY(rule, "the storm closes every way to {0}", PLACE(stops->items[stops->count - 1])));
    require(j, route.places.count > 1,
            SAY(rule, "the Hidden Mobile Stronghold already points at {0}", PLACE(stops->items[0])));
    require(j, route.length <= range,
            SAY(rule, "keeping out of the storm, that route is {0} territories long, and the limit is {1}",
                NUMBER(route.length), NUMBER(range)));
    stop_if_illegal(j);
    note_route(j, &route, stops);
    return route;
}

/* Placing and moving the Hidden Mobile Stronghold. */

enum { USUAL_RANGE = 3, KARAMA_RANGE = 2, SPICE_PER_FORCE = 2 };

static const Territory STRONGHOLD = TERRITORY_HIDDEN_MOBILE_STRONGHOLD;

static Place pointed_at(const Judgment *j)
{
    return now(j)->board[whole_of(STRONGHOLD)].within;
}

static bool can_be_pointed_at(Place place)
{
    return place != PLACE_RESERVES && is_on_map(territory_of(place)) && !is_stronghold(territory_of(place));
}

static Place with_sector(Judgment *j, Place place, const char *verb)
{
    if (!lacks_sector(place))
        return place;
    return ask_sector(j, territory_of(place),
                      SAY(RULE_IXIANS_MOBILE_STRONGHOLD,
                          "which sector of {0} does the Hidden Mobile Stronghold {1}?", PLACE(place),
                          WORDS(verb)));
}

static void check_target(Judgment *j, Place to, Rule rule)
{
    require(j, can_be_pointed_at(to),
            SAY(rule,
                "the Hidden Mobile Stronghold must point at a territory of the map that is not a stronghold, "
                "so not at {0}",
                PLACE(to)));
}

static void place_stronghold(Judgment *j, Place to)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT;
    check_target(j, to, rule);
    const Place place = with_sector(j, to, "point at");
    const Say *step = SAY(rule, "the Ixians point the Hidden Mobile Stronghold at {0}", PLACE(place));
    amend(j, step)->board[whole_of(STRONGHOLD)].within = place;
    headline(j, step);
}

void place_mobile_stronghold_if_due(Judgment *j)
{
    if (pointed_at(j) || !group_size(forces_in(now(j), IXIANS, STRONGHOLD)) || !is_first_turn(j))
        return;
    Ask *q = question(j, IXIANS, QUESTION_MOBILE_STRONGHOLD,
                      SAY(RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT,
                          "where do the Ixians point the Hidden Mobile Stronghold?"));
    EACH_PLACE (place) {
        if (can_be_pointed_at(place) && !lacks_sector(place))
            offer_value(q, place);
    }
    accept_any(q);
    place_stronghold(j, ask(q)->terms.to);
}

static Place starting_place(Judgment *j)
{
    if (!pointed_at(j))
        bad_case(j, NULL, NOTE("the case does not say where the Hidden Mobile Stronghold is"),
                 "state `board: {hidden-mobile-stronghold: {within: PLACE}}`");
    return with_sector(j, pointed_at(j), "start from");
}

static Course checked_route(Judgment *j, const Terms *terms, int range, Rule rule)
{
    presume_forces(j, IXIANS, whole_of(STRONGHOLD), regulars(1));
    require(j, group_size(forces_in(now(j), IXIANS, STRONGHOLD)),
            SAY(rule, "the Ixians have no forces inside the Hidden Mobile Stronghold"));
    require(
        j, !homeworld_is_low(j, TERRITORY_IX),
        SAY(RULE_HOMEWORLD_IX_LOW, "with Ix at Low, the Ixians may not move the Hidden Mobile Stronghold"));
    check_target(j, terms->to, rule);
    stop_if_illegal(j);
    List stops = {0};
    list_append(&stops, starting_place(j));
    for (int i = 0; i < terms->waypoints.count; i++)
        list_append(&stops, with_sector(j, terms->waypoints.items[i], "cross"));
    if (!list_append(&stops, with_sector(j, terms->to, "stop in")))
        bad_case(j, &terms->waypoints, NOTE("this route names too many places"), NULL);
    return stronghold_route(j, &stops, range, rule);
}

/* Spice that is stated without a sector lies where it blows. */
static Place spice_under(Judgment *j, Place place)
{
    const Place whole = whole_of(territory_of(place));
    const int sector = place_info(place)->sector;
    if (whole == place || !now(j)->board[whole].spice ||
        territory_info(territory_of(place))->blow_sector != sector)
        return place;
    assume(j, &now(j)->board[whole].spice,
           NOTE("the spice in {0} lies in sector {1}, where it blows", PLACE(whole), NUMBER(sector)));
    return whole;
}

static void gather_spice(Judgment *j, const Course *route)
{
    if (withheld(j, IXIANS, QUESTION_STRONGHOLD_SPICE))
        return;
    const int crew = group_size(forces_in(now(j), IXIANS, STRONGHOLD)), most = SPICE_PER_FORCE * crew;
    for (int i = 0; i < route->places.count; i++) {
        const Place place = spice_under(j, route->places.items[i]);
        const int there = now(j)->board[place].spice, taken = there < most ? there : most;
        if (taken && pile_index(&route->places, route->places.items[i]) == i)
            take_spice(j, place, IXIANS, taken,
                       SAY(RULE_IXIANS_MOBILE_STRONGHOLD_SPICE,
                           "it gathers {0} of the {1} spice in {2}, at up to {3} for each of {4} Ixian "
                           "[4:force|forces]",
                           NUMBER(taken), NUMBER(there), PLACE(place), NUMBER(SPICE_PER_FORCE),
                           NUMBER(crew)));
    }
}

static void travel(Judgment *j, const Course *route, Rule rule)
{
    const Place from = route->places.items[0], to = route->places.items[route->places.count - 1];
    amend(j, SAY(rule, "the Hidden Mobile Stronghold moves {0} [0:territory|territories], from {1} to {2}",
                 NUMBER(route->length), PLACE(from), PLACE(to)))
        ->board[whole_of(STRONGHOLD)]
        .within = to;
    headline(j, NOTE("the Hidden Mobile Stronghold moves to {0}", PLACE(to)));
    sandmaster_aboard(j, &route->places);
    gather_spice(j, route);
}

static bool first_entry_is_open(const Judgment *j)
{
    EACH_PLACE (place) {
        if (now(j)->board[place].newly_revealed)
            return true;
    }
    return false;
}

static void judge_placement(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_PLACEMENT;
    require(j, !pointed_at(j),
            SAY(RULES(RULE_IXIANS_MOBILE_STRONGHOLD_MOVEMENT, rule),
                "once placed, the Hidden Mobile Stronghold cannot move before the second turn"));
    require(j, now(j)->storm || is_past(j, MOMENT_STORM_MOVE) || !now(j)->phase,
            SAY(rule, "the Hidden Mobile Stronghold is placed only after the first storm has moved"));
    place_stronghold(j, terms->to);
}

void judge_move_stronghold(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_MOBILE_STRONGHOLD_MOVEMENT;
    if (terms->by != IXIANS)
        refuse(j, SAY(rule, "only the Ixians can move the Hidden Mobile Stronghold"));
    if (is_first_turn(j)) {
        judge_placement(j, terms);
        return;
    }
    require_not_past(j, MOMENT_STORM_MOBILE_STRONGHOLD, rule);
    require(j, !now(j)->this_phase.stronghold_moved,
            SAY(rule, "the Hidden Mobile Stronghold has already moved in this Storm phase"));
    const Course route = checked_route(j, terms, USUAL_RANGE, rule);
    advantage_required(j, IXIANS, rule);
    advantage_required(j, IXIANS, RULE_IXIANS_MOBILE_STRONGHOLD_SPICE);
    if (first_entry_is_open(j))
        say(j, SAY(RULE_EXPANSION_TURN_STORM,
                   "free entry into a new Discovery location comes before this move"));
    close_first_entry(j);
    travel(j, &route, rule);
    PHASE_NOTE(j, stronghold_moved) = true;
}

void play_ixian_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_IXIANS_SPECIAL_KARAMA;
    const Terms *wanted = &peek_claim(j, terms->by, QUESTION_SPECIAL_KARAMA)->terms;
    const PhaseFacts *phase = &now(j)->this_phase;
    if (!wanted->to)
        bad_case(j, &terms->card, NOTE("the Ixians' special Karama needs a destination"),
                 "answer `ixians.special_karama: {to: PLACE}`");
    require(j, (!phase->acting || phase->acting == IXIANS) && !list_has(&phase->finished, IXIANS),
            SAY(rule, "the Ixians can use this power only on their own turn of Shipment and Movement"));
    const Course route = checked_route(j, wanted, KARAMA_RANGE, rule);
    if (!special_karama(j, IXIANS, rule))
        prevent(j, NOTE("the Ixians' Karama is itself stopped"));
    travel(j, &route, rule);
}

void explain_stronghold_in_storm(Judgment *j, Place place)
{
    const Territory mobile = TERRITORY_HIDDEN_MOBILE_STRONGHOLD;
    if (now(j)->board[whole_of(mobile)].within == place && place_info(place)->sector == now(j)->storm &&
        factions_in(now(j), mobile) && is_stormbound(j, whole_of(mobile)))
        say(j, SAY(RULE_IXIANS_MOBILE_STRONGHOLD_STORM,
                   "while the storm lies there, no forces go in or out of the Hidden Mobile Stronghold, and "
                   "no battle is fought in it"));
}

bool reaches_mobile_stronghold(Judgment *j, const Passage *passage, Say *why)
{
    const bool moves = way_info(passage->way)->travel == TRAVEL_MOVE;
    const bool from_next_door =
        moves && pointed_at(j) && passage->from.territory == territory_of(pointed_at(j));
    if (territory_of(passage->to) != STRONGHOLD || passage->by == IXIANS || from_next_door ||
        !enters(passage))
        return false;
    *why =
        *NOTE(moves ? "only the Ixians can reach the Hidden Mobile Stronghold from outside the territory "
                      "that it points at"
                    : "only the Ixians may ship or send forces straight into the Hidden Mobile Stronghold");
    return true;
}
