/* The primitives that move Treachery Cards. An unknown hand stays unknown. */
#ifndef MENTAT_JUDGE_CARDS_H
#define MENTAT_JUDGE_CARDS_H

#include "judge/judgment.h"

/* For a card that is being played: an unknown hand or an unseen card is assumed to supply it. */
bool holds(Judgment *j, Faction faction, Card card);
bool require_card(Judgment *j, Faction faction, Card card, Rule rule);

/* For a card that would only excuse something: it must be seen in a known hand. */
bool known_to_hold(const Judgment *j, Faction faction, Card card);

/* Whether it has more than `count` cards. An unknown hand is assumed not to. */
bool holds_more_than(Judgment *j, Faction faction, int count);

/* Whether it has any card. An unknown hand is assumed to. */
bool holds_any(Judgment *j, Faction faction);

/* Each refuses under `why` if the card is not held. */
void put_on_discard_pile(Judgment *j, Faction faction, Card card, const Say *why);
void give_card(Judgment *j, Faction from, Faction to, Card card, const Say *why);

/* Out of the hand and onto no pile: out of the game, or to wherever the caller puts it. */
void remove_card(Judgment *j, Faction faction, Card card, const Say *why);

/* Into the hand, from wherever the caller has taken it. The hand limit is the caller's to check. */
void gain_card(Judgment *j, Faction faction, Card card, const Say *why);

/* Chance picks one of a hand's cards, which stays there: NO_CARD from an empty hand, else perhaps unknown. */
Card random_card(Judgment *j, Faction faction, const Say *text);

#endif
