/* The powers that act as a phase or a turn ends, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_TURN_POWERS_H
#define MENTAT_RULES_PHASES_TURN_POWERS_H

#include "judge/judgment.h"

/* factions/ecaz/vidal.c */
void vidal_at_turn_end(Judgment *j);

/* modules/homeworlds/state.c */
void homeworlds_at_turn_end(Judgment *j);

/* modules/stronghold_cards.c */
void claim_stronghold_cards(Judgment *j);

/* modules/tech_tokens.c */
/* As a phase ends. */
void pay_tech_income(Judgment *j);

#endif
