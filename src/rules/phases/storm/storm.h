/* The storm's move. */
#ifndef MENTAT_RULES_PHASES_STORM_STORM_H
#define MENTAT_RULES_PHASES_STORM_STORM_H

#include "judge/judgment.h"

enum { STORM_START = 1 };

/* For a card or power that is used before the storm moves. */
void require_storm_to_come(Judgment *j, Rule rule);

/* Moves the storm, once its distance is settled, with all that follows. */
void move_storm(Judgment *j, int distance);

#endif
