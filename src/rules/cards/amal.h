/* Amal: everyone loses half their spice as a phase begins. */
#ifndef MENTAT_RULES_CARDS_AMAL_H
#define MENTAT_RULES_CARDS_AMAL_H

#include "judge/judgment.h"

/* For a phase that begins with something which Amal must precede. */
void amal_as_phase_begins(Judgment *j);

#endif
