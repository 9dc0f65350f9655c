/* The Treachery Deck. Below the cards listed it is unknown; stated as an empty list, it is empty. */
#ifndef MENTAT_RULES_COMMON_TREACHERY_DECK_H
#define MENTAT_RULES_COMMON_TREACHERY_DECK_H

#include "judge/judgment.h"

/* Whether every copy of the card is known to lie somewhere: in a hand, a pile, the row or the cache. */
bool card_is_located(const Judgment *j, Card card);

/* Takes the top card, which the caller must put somewhere. `chance.card` may name an unknown one. */
Card take_top_card(Judgment *j, Rule why);

/* Adds the top card, unseen, to the end of the row for auction. */
void deal_to_row(Judgment *j);

/* For a card that the caller has taken from somewhere. */
void put_on_deck(Judgment *j, Card card, DeckEnd end, const Say *why);

#endif
