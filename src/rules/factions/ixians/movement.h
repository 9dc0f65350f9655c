/* How the Ixians move. */
#ifndef MENTAT_RULES_FACTIONS_IXIANS_MOVEMENT_H
#define MENTAT_RULES_FACTIONS_IXIANS_MOVEMENT_H

#include "rules/phases/movement/move.h"

void ixian_range(const Move *move, Range *range);

#endif
