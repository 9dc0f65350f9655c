/* The Traitor Deck, and the cards dealt from it. */
#ifndef MENTAT_RULES_COMMON_TRAITORS_H
#define MENTAT_RULES_COMMON_TRAITORS_H

#include "judge/judgment.h"

/* Off the deck and into no hand. From an unknown deck it is LEADER_UNKNOWN, unless `chance.traitor` names it.
 */
Leader draw_traitor(Judgment *j, Rule why);

/* Forgets the order of the deck. */
void shuffle_traitors(Judgment *j, const Say *why);

/* Shuffles into the deck a card that the caller takes out of its hand. */
void return_traitor(Judgment *j, Leader card, const Say *why);

/* Draws one into the faction's traitors, or among the Tleilaxu's Face Dancers. An unknown hand stays unknown.
 */
Leader deal_traitor(Judgment *j, Faction faction, Rule why);

/* The opposite: out of that hand, and shuffled into the deck. It is illegal if the card is not held. */
void give_back_traitor(Judgment *j, Faction faction, Leader card, Rule why);

/* Its Traitor Cards, or the Tleilaxu's unrevealed Face Dancers; NULL if they are unknown. */
const List *traitor_cards(const Judgment *j, Faction faction);

/* Whether the secret list could hold the card: it is unknown or has an unseen card, and nobody else has it.
 */
bool might_hold_traitor(const Judgment *j, Faction faction, Leader leader);
bool is_known_traitor(const Judgment *j, Faction faction, Leader leader);

/* Takes a card out of its traitors or Face Dancers, and puts another in; either may be none. An unknown list
 * stays unknown. */
void swap_traitor_card(Judgment *j, Faction faction, Leader out, Leader in, const Say *why);

#endif
