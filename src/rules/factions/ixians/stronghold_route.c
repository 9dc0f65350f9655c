#include "rules/factions/ixians/stronghold_route.h"

#include "rules/rules.h"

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
static Route shortest_route(Judgment *j, const List *stops, bool over_strongholds)
{
    Route route = {0};
    Place place = stops->items[0];
    pile_append(&route.places, place);
    for (int i = 1; i < stops->count; i++) {
        const Place goal = stops->items[i];
        const Ways ways = ways_to(j, goal, over_strongholds);
        if (ways.cost[place] == UNREACHED)
            return (Route){.length = UNREACHED};
        route.length += ways.cost[place] / BORDER;
        while (place != goal) {
            place = ways.next[place];
            pile_append(&route.places, place);
        }
    }
    return route;
}

static Territory stronghold_on(const Route *route)
{
    for (int i = 1; i < route->places.count; i++)
        if (is_stronghold(territory_of(route->places.items[i])))
            return territory_of(route->places.items[i]);
    return NO_TERRITORY;
}

/* It keeps clear of strongholds where it can, so that the ruling bears only on a move that needs it. */
static Route chosen_route(Judgment *j, const List *stops, int range, Rule rule)
{
    const Route around = shortest_route(j, stops, false);
    if (around.length <= range && !stronghold_on(&around))
        return around;
    const Route over = shortest_route(j, stops, true);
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

static void note_route(Judgment *j, const Route *route, const List *stops)
{
    List crossed = {0};
    for (int i = 1; i < route->places.count - 1; i++)
        list_append(&crossed, route->places.items[i]);
    if (route->places.count > stops->count)
        assume(j, &now(j)->board[whole_of(TERRITORY_HIDDEN_MOBILE_STRONGHOLD)].within,
               NOTE("it goes by way of {0}; `via` names another route", LISTED(VOCABULARY_PLACE, crossed)));
}

Route stronghold_route(Judgment *j, const List *stops, int range, Rule rule)
{
    check_stops(j, stops, rule);
    const Route route = chosen_route(j, stops, range, rule);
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
