/* The Fremen special victory. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_VICTORY_H
#define MENTAT_RULES_FACTIONS_FREMEN_VICTORY_H

#include "judge/judgment.h"

/* On the last turn, when nobody has won by strongholds. */
bool fremen_special_victory(Judgment *j);

#endif
