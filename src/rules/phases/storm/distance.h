/* How far the storm goes, by the dials or by a Storm Card. */
#ifndef MENTAT_RULES_PHASES_STORM_DISTANCE_H
#define MENTAT_RULES_PHASES_STORM_DISTANCE_H

#include "judge/judgment.h"

/* Checks the action's `sectors`, or finds the distance if that is left out. */
int storm_distance(Judgment *j, const Terms *terms);

/* Asks chance for a Storm Card. */
int draw_storm_card(Judgment *j, Question which, const Say *text);

#endif
