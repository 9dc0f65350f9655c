/* Hands of Treachery Cards: their limits, and drawing into them. */
#ifndef MENTAT_RULES_COMMON_HANDS_H
#define MENTAT_RULES_COMMON_HANDS_H

#include "judge/ask.h"

/* With Atomics and the occupation of Tupile. */
int hand_limit(Judgment *j, Faction faction);
int excess_cards(Judgment *j, Faction faction);

/* An unknown hand is assumed to have room. */
bool hand_is_full(Judgment *j, Faction faction);

/* A violation, under `why` and whatever sets the limit, if the hand is full. */
bool require_hand_room(Judgment *j, Faction faction, Rule why);

/* The same for a card that is spent to take another, where a ruling asks for room all the same. */
void require_room_to_exchange(Judgment *j, Faction faction, Rule why);

/* The step that says why a hand of the usual 4 or more has room for another card; nothing for a smaller one.
 */
void explain_room(Judgment *j, Faction faction);

/* The top of the deck into the hand. The hand limit is the caller's to check. */
Card draw_card(Judgment *j, Faction faction, Rule why);

/* Offers each different card of a hand; where it is unseen, any card may be named. */
void offer_hand(Judgment *j, Ask *q, Faction faction);

/* The faction chooses what to discard, if it is over its limit. */
void discard_to_limit(Judgment *j, Faction faction, Rule why);

/* After every action: discards for a lost Tupile, and notes what the Semuta Drug could take. */
void settle_hands(Judgment *j);

#endif
