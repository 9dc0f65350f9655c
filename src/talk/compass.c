/* Sectors as players name them, by where they lie on the printed board: "Old Gap (East Sector)". */
#include "talk/values.h"

#include <math.h>
#include <string.h>

enum { NORTHERN_SECTOR = 11 };

/* From -1 to 1: how far the middle of the sector lies that way. */
static double reach(int sector, const char *way)
{
    static const char COUNTERCLOCKWISE[] = "nwse";
    const double quarters = (double)(strchr(COUNTERCLOCKWISE, *way) - COUNTERCLOCKWISE);
    return cos(2 * M_PI * ((double)(sector - NORTHERN_SECTOR) / SECTORS - quarters / 4));
}

int sector_towards(Territory territory, const char *way)
{
    const TerritoryInfo *info = territory_info(territory);
    if (info->sectors_count != 2 && info->sectors_count != 3)
        return 0;
    if (strcmp(way, "middle") == 0)
        return info->sectors_count == 3 ? info->sectors[1] : 0;
    const int first = info->sectors[0], last = info->sectors[info->sectors_count - 1];
    /* Neighbouring sectors are 0.35 apart. Less than half of that along the way is too slight to go by. */
    const double lead = (reach(last, way) - reach(first, way)) / (info->sectors_count - 1);
    if (fabs(lead) < 0.17)
        return 0;
    return lead > 0 ? last : first;
}
