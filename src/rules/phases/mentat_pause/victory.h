/* Who has won. */
#ifndef MENTAT_RULES_PHASES_MENTAT_PAUSE_VICTORY_H
#define MENTAT_RULES_PHASES_MENTAT_PAUSE_VICTORY_H

#include "judge/judgment.h"

/* Nobody if it is empty or enemies share it; Ecaz where Ecaz shares it with its ally. */
Faction controller_of(const Judgment *j, Territory stronghold);

/* Ends the game, with the headline, if anyone has won. */
bool check_victory(Judgment *j);

#endif
