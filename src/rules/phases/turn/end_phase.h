/* The end of a phase. */
#ifndef MENTAT_RULES_PHASES_TURN_END_PHASE_H
#define MENTAT_RULES_PHASES_TURN_END_PHASE_H

#include "judge/judgment.h"

/* For what belongs to the end of any phase: a violation while the position shows more of it to come. */
void require_end_of_phase(Judgment *j, Rule rule);

#endif
