#include "model/board.h"

bool lacks_sector(Place place)
{
    return !place_info(place)->sector && territory_info(territory_of(place))->sectors_count > 1;
}

Place place_in(Territory territory, int sector)
{
    EACH_PLACE_OF (place, territory) {
        if (place_info(place)->sector == sector)
            return place;
    }
    return NO_PLACE;
}

bool is_stronghold(Territory territory)
{
    const TerritoryInfo *info = territory_info(territory);
    return info->terrain == TERRAIN_STRONGHOLD || info->terrain == TERRAIN_MOBILE_STRONGHOLD ||
           info->location_is_stronghold;
}

bool is_on_arrakis(Place place)
{
    return place != PLACE_RESERVES && !is_homeworld(territory_of(place));
}

bool territories_adjacent(Territory a, Territory b)
{
    EACH_PLACE_OF (place, a) {
        const PlaceInfo *info = place_info(place);
        for (int i = 0; i < info->neighbours_count; i++)
            if (a != b && territory_of(info->neighbours[i]) == b)
                return true;
    }
    return false;
}

int sector_after(int sector, int distance)
{
    return ((sector - 1 + distance) % SECTORS + SECTORS) % SECTORS + 1;
}
