/* The row of cards dealt for the ordinary auction. */
#ifndef MENTAT_RULES_PHASES_BIDDING_ROW_H
#define MENTAT_RULES_PHASES_BIDDING_ROW_H

#include "judge/judgment.h"

/* `fewer` cards are left out for Richese's own sales. */
void deal_row(Judgment *j, int fewer);

/* Puts up the next card of the row; `named` is the card that the case says it is, if any. */
void bring_up_from_row(Judgment *j, Card named);

/* Once a card of the row has been sold. */
void count_card_sold(Judgment *j);

/* Ends the ordinary auction. The cards unsold go back on the deck, with any that is up on top. */
void return_row(Judgment *j);

/* After any auction: ends Bidding if nothing is left to sell or nobody can buy. */
void check_end_of_bidding(Judgment *j);

/* For what belongs to the end of a phase: a violation while Bidding has cards to sell, which it then ends. */
void require_end_of_phase(Judgment *j, Rule rule);

#endif
