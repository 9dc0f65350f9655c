/* The Fremen Nexus Card and worm rides: its Betrayal forbids them, and its Cunning gives one. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_NEXUS_RIDES_H
#define MENTAT_RULES_FACTIONS_FREMEN_NEXUS_RIDES_H

#include "judge/judgment.h"

/* The effect of the Betrayal, once it has been played. */
void forbid_rides(Judgment *j);

/* Plays the Betrayal if the case claims it, and gives whether rides are forbidden. */
bool rides_are_forbidden(Judgment *j);

/* A worm has appeared where no faction had forces. */
void note_riderless_worm(Judgment *j);

/* If the case claims the Cunning, gives the Fremen in `from` a worm to ride. With no territory, asks them. */
void cunning_worm_ride(Judgment *j, Territory from);

#endif
