/* What the storm destroys on its way. */
#ifndef MENTAT_RULES_PHASES_STORM_DAMAGE_H
#define MENTAT_RULES_PHASES_STORM_DAMAGE_H

#include "judge/judgment.h"

void storm_strikes(Judgment *j, int from, int distance);

#endif
