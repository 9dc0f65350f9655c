#include "rules/factions/ixians/movement.h"

enum { CYBORG_RANGE = 2 };

void ixian_range(const Move *move, Range *range)
{
    if (move->by == IXIANS && move->from.forces.elite)
        *range = (Range){CYBORG_RANGE, RULE_IXIANS_MOVEMENT, IXIANS, NO_RULE};
}
