/* The Fremen's sight of the next storm. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_FORESIGHT_H
#define MENTAT_RULES_FACTIONS_FREMEN_FORESIGHT_H

#include "judge/judgment.h"

/* After a storm: the old Storm Card goes back, and the next is drawn if the case or the seed says what it is.
 */
void fremen_foresee_storm(Judgment *j);

#endif
