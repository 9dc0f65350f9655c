/* Juice of Sapho in Bidding, claimed with the choice `WHO.turn_order`. */
#ifndef MENTAT_RULES_CARDS_SAPHO_BIDDING_H
#define MENTAT_RULES_CARDS_SAPHO_BIDDING_H

#include "judge/judgment.h"

/* As Bidding begins, it holds for every auction of the phase. */
void sapho_for_bidding_phase(Judgment *j);

/* On any later action, it holds for the card that is up. */
void sapho_for_auction(Judgment *j);

/* The order of a new auction, as a card played for the whole phase changes it. */
List order_after_sapho(const Judgment *j, List order);

#endif
