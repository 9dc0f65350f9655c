/* CHOAM's Inflation token. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_INFLATION_H
#define MENTAT_RULES_FACTIONS_CHOAM_INFLATION_H

#include "judge/judgment.h"

/* As the Mentat Pause begins. */
void inflation_turns_over(Judgment *j);

/* Each is a violation while the token forbids it. */
void require_charity_is_paid(Judgment *j);
void require_bribes_are_allowed(Judgment *j);

/* A Charity payment of this usual size, as the token changes it. */
int inflated(Judgment *j, int usual);

#endif
