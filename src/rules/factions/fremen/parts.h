/* What the files of the Fremen share with one another. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_PARTS_H
#define MENTAT_RULES_FACTIONS_FREMEN_PARTS_H

#include "judge/judgment.h"

/* storm.c */
/* The losses of reserves that have just landed in a place under the storm. May prevent the action. */
void fremen_arrive_in_storm(Judgment *j, Place place, Group arriving);

/* worms.c */
/* The effect of the Betrayal, once it has been played. */
void forbid_rides(Judgment *j);

#endif
