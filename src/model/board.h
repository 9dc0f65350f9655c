/*
 * The map. A Place is a territory's part in one sector. A territory of several sectors also has a place for
 * the whole of it, which holds whatever was stated without a sector.
 */
#ifndef MENTAT_MODEL_BOARD_H
#define MENTAT_MODEL_BOARD_H

#include "catalogue/tables.h"

enum { SECTORS = 18 };

#define EACH_TERRITORY(territory) for (Territory territory = 1; (territory) < TERRITORY_COUNT; (territory)++)
#define EACH_PLACE(place) for (Place place = 1; (place) != PLACE_RESERVES; (place)++)
#define EACH_PLACE_OF(place, territory) \
    for (Place place = whole_of(territory); (place) && territory_of(place) == (territory); (place)++)

static inline Territory territory_of(Place place)
{
    return place_info(place)->territory;
}

static inline Place whole_of(Territory territory)
{
    return territory_info(territory)->place;
}

static inline Terrain terrain_of(Territory territory)
{
    return territory_info(territory)->terrain;
}

/* Whether the place is a whole territory of several sectors. */
bool lacks_sector(Place place);

/* NO_PLACE if the territory has no part in that sector. */
Place place_in(Territory territory, int sector);

/* The five on the map, the Hidden Mobile Stronghold and Jacurutu Sietch. */
bool is_stronghold(Territory territory);

static inline bool is_homeworld(Territory territory)
{
    return terrain_of(territory) == TERRAIN_HOMEWORLD;
}

/* Printed on the map: not a Homeworld, a Discovery location or the Hidden Mobile Stronghold. */
static inline bool is_on_map(Territory territory)
{
    return territory_info(territory)->sectors_count > 0 || territory == TERRITORY_POLAR_SINK;
}

/* In any territory: not in reserves, and not on a Homeworld. */
bool is_on_arrakis(Place place);

bool territories_adjacent(Territory a, Territory b);

/* The sector `distance` further counterclockwise. */
int sector_after(int sector, int distance);

#endif
