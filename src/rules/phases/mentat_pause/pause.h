/* The Mentat Pause. */
#ifndef MENTAT_RULES_PHASES_MENTAT_PAUSE_PAUSE_H
#define MENTAT_RULES_PHASES_MENTAT_PAUSE_PAUSE_H

#include "judge/judgment.h"

/* Each faction takes the spice that waits in front of its shield. */
void collect_pending_spice(Judgment *j);

#endif
