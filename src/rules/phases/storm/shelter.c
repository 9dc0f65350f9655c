#include "rules/phases/storm/shelter.h"

#include "rules/rules.h"

bool is_exposed(Judgment *j, Territory territory)
{
    const Exposure exposure = territory_info(territory)->exposure;
    if (exposure != EXPOSURE_SHIELD_WALL)
        return exposure == EXPOSURE_EXPOSED;
    if (!now(j)->shield_wall)
        assume(j, &now(j)->shield_wall, NOTE("the Shield Wall is standing"));
    return now(j)->shield_wall == WALL_DESTROYED;
}
