/* Harvester, Thumper and the Sandtrout. */
#ifndef MENTAT_RULES_CARDS_SPICE_BLOW_CARDS_H
#define MENTAT_RULES_CARDS_SPICE_BLOW_CARDS_H

#include "judge/judgment.h"

/* Whether someone plays Harvester on the territory card just turned. */
bool harvester_claimed(Judgment *j);

void turn_sandtrout(Judgment *j);

#endif
