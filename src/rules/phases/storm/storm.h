/* The Storm phase. */
#ifndef MENTAT_RULES_PHASES_STORM_STORM_H
#define MENTAT_RULES_PHASES_STORM_STORM_H

#include "judge/judgment.h"

/* The storm's move. */

enum { STORM_START = 1 };

/* For a card or power that is used before the storm moves. */

/* Moves the storm, once its distance is settled, with all that follows. */
void move_storm(Judgment *j, int distance);

/* How far the storm goes, by the dials or by a Storm Card. */

/* Checks the action's `sectors`, or finds the distance if that is left out. */
int storm_distance(Judgment *j, const Terms *terms);

/* Asks chance for a Storm Card. */
int draw_storm_card(Judgment *j, Question which, const Say *text);

/* What the storm destroys on its way. */

void storm_strikes(Judgment *j, int from, int distance);

/* Which territories the storm can harm. */

/* Open sand, or one of the three territories behind a Shield Wall that has fallen. */
bool is_exposed(Judgment *j, Territory territory);

#endif
