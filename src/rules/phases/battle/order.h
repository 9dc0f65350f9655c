/* The order of battles. */
#ifndef MENTAT_RULES_PHASES_BATTLE_ORDER_H
#define MENTAT_RULES_PHASES_BATTLE_ORDER_H

#include "judge/judgment.h"

/* Juice of Sapho, played to go first or last in the Battle phase. Checks and discards the card. */
void sapho_in_battles(Judgment *j, Faction by, bool goes_last);

#endif
