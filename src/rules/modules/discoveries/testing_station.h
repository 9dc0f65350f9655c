/* The Ecological Testing Station. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_TESTING_STATION_H
#define MENTAT_RULES_MODULES_DISCOVERIES_TESTING_STATION_H

#include "judge/judgment.h"

/* The storm's distance once those inside have had their say. */
int testing_station_adjusts(Judgment *j, int distance);

/* Explains that they have none against Weather Control. */
void testing_station_is_overruled(Judgment *j);

#endif
