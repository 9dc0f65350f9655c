#include "rules/factions/ixians/stronghold_route.h"

#include "rules/rules.h"

/* A border outweighs any number of steps between sectors, which only break ties. */
enum { BORDER = 256, UNREACHED = BORDER * BORDER };

typedef struct Ways {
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
        if (cost >= ways->cost[before] || in_storm(j, before))
            continue;
        ways->cost[before] = cost;
        ways->next[before] = place;
        improved = true;
    }
    return improved;
}

static Ways ways_to(Judgment *j, Place goal)
{
    Ways ways = {0};
    EACH_PLACE (place)
        ways.cost[place] = place == goal ? 0 : UNREACHED;
    for (bool improved = true; improved;) {
        improved = false;
        EACH_PLACE (place)
            improved |= improve_ways(j, &ways, place);
    }
    return ways;
}

static void extend(Judgment *j, Route *route, Place goal, Rule rule)
{
    const Ways ways = ways_to(j, goal);
    Place place = route->places.items[route->places.count - 1];
    if (ways.cost[place] == UNREACHED)
        refuse(j, SAY(rule, "no way leads from {0} to {1}", PLACE(place), PLACE(goal)));
    route->length += ways.cost[place] / BORDER;
    while (place != goal) {
        place = ways.next[place];
        pile_append(&route->places, place);
    }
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
    Route route = {0};
    pile_append(&route.places, stops->items[0]);
    for (int i = 1; i < stops->count; i++)
        extend(j, &route, stops->items[i], rule);
    require(j, route.places.count > 1,
            SAY(rule, "the Hidden Mobile Stronghold already points at {0}", PLACE(stops->items[0])));
    require(j, route.length <= range,
            SAY(rule, "keeping out of the storm, that route is {0} territories long, and the limit is {1}",
                NUMBER(route.length), NUMBER(range)));
    stop_if_illegal(j);
    note_route(j, &route, stops);
    return route;
}
