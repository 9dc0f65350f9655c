/* Which territories the storm can harm. */
#ifndef MENTAT_RULES_PHASES_STORM_SHELTER_H
#define MENTAT_RULES_PHASES_STORM_SHELTER_H

#include "judge/judgment.h"

/* Open sand, or one of the three territories behind a Shield Wall that has fallen. */
bool is_exposed(Judgment *j, Territory territory);

#endif
