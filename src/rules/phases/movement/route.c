#include "rules/phases/movement/route.h"

#include <string.h>

#include "rules/phases/movement/access.h"
#include "rules/rules.h"

/* A search outward by whole territories. `length` is NO_ROUTE where nothing has reached. */
typedef struct Search {
    const Judgment *j;
    const Traveller *traveller;
    Place to;
    uint8_t length[PLACE_COUNT];
    Place came_from[PLACE_COUNT];
} Search;

static bool covers(Place named, Place piece)
{
    return named == piece || (lacks_sector(named) && territory_of(named) == territory_of(piece));
}

static bool is_open(const Search *search, Place place, int length)
{
    const Traveller *traveller = search->traveller;
    const Territory territory = territory_of(place), goal = territory_of(search->to);
    const int storm = now(search->j)->storm;
    if (traveller->via && traveller->via->count && length > 0 &&
        territory != (length <= traveller->via->count ? traveller->via->items[length - 1] : goal))
        return false;
    if (place == search->to)
        return true;
    if (traveller->minds_storm && storm && place_info(place)->sector == storm)
        return false;
    return !traveller->minds_full_strongholds || !is_full(search->j, traveller->faction, territory);
}

/* Reaches the place, and every sector of its territory that can be walked to from there. */
static void reach(Search *search, Place place, Place from, int length)
{
    search->length[place] = (uint8_t)length;
    search->came_from[place] = from;
    const PlaceInfo *info = place_info(place);
    for (int i = 0; i < info->neighbours_count; i++) {
        const Place next = info->neighbours[i];
        if (territory_of(next) == info->territory && search->length[next] == NO_ROUTE &&
            is_open(search, next, length))
            reach(search, next, from, length);
    }
}

static void step(Search *search, Place from, Place next)
{
    const int length = search->length[from] + 1;
    if (search->length[next] == NO_ROUTE && is_open(search, next, length))
        reach(search, next, from, length);
}

/* A location or the Mobile Stronghold borders only the place that it lies within. */
static void step_inside_or_out(Search *search, Place from)
{
    const PlaceFacts *board = now(search->j)->board;
    if (board[search->to].within && covers(board[search->to].within, from))
        step(search, from, search->to);
    EACH_PLACE_OF (outer, territory_of(board[from].within)) {
        if (!lacks_sector(outer) && covers(board[from].within, outer))
            step(search, from, outer);
    }
}

static Place arrival(const Search *search)
{
    EACH_PLACE_OF (place, territory_of(search->to)) {
        if (search->length[place] != NO_ROUTE && covers(search->to, place))
            return place;
    }
    return NO_PLACE;
}

static bool widen(Search *search, int length)
{
    bool any = false;
    EACH_PLACE (place) {
        if (search->length[place] != length)
            continue;
        any = true;
        for (int i = 0; i < place_info(place)->neighbours_count; i++)
            step(search, place, place_info(place)->neighbours[i]);
        step_inside_or_out(search, place);
    }
    return any;
}

static void list_crossed(const Search *search, Place place, List *crossed)
{
    if (!place || search->length[place] == 0)
        return;
    list_crossed(search, search->came_from[place], crossed);
    list_append(crossed, territory_of(place));
}

Route find_route(const Judgment *j, const Traveller *traveller, Place from, Place to)
{
    Search search = {.j = j, .traveller = traveller, .to = to};
    memset(search.length, NO_ROUTE, sizeof search.length);
    EACH_PLACE_OF (place, territory_of(from)) {
        if (!lacks_sector(place) && covers(from, place))
            reach(&search, place, NO_PLACE, 0);
    }
    for (int length = 0; !arrival(&search); length++)
        if (!widen(&search, length))
            return (Route){.length = NO_ROUTE};
    Route route = {.length = search.length[arrival(&search)]};
    list_crossed(&search, search.came_from[arrival(&search)], &route.crossed);
    return route;
}
