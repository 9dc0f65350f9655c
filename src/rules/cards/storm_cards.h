/* Weather Control and Family Atomics, claimed by a choice on the storm that they affect. */
#ifndef MENTAT_RULES_CARDS_STORM_CARDS_H
#define MENTAT_RULES_CARDS_STORM_CARDS_H

#include "judge/judgment.h"

/* Whether someone plays it; if so, gives the distance chosen. */
bool weather_control_claimed(Judgment *j, int *distance);
void family_atomics_claimed(Judgment *j);

#endif
