/* The Ixians' advantages in Bidding. */
#ifndef MENTAT_RULES_FACTIONS_IXIANS_BIDDING_H
#define MENTAT_RULES_FACTIONS_IXIANS_BIDDING_H

#include "judge/judgment.h"

/* Who draws one card more for the row and takes one out: the Ixians, the Occupier of Ix, or nobody. */
Faction ixian_inspector(Judgment *j);

/* Once the row has been dealt with that extra card. */
void ixians_take_one_out(Judgment *j, Faction inspector);

/* As a card comes up, before Atreides looks. Unless it is `raised`, the swap happens only when claimed. */
void ixian_technology(Judgment *j, bool raised);

/* Straight after a purchase, for the Ixians' ally and for the two Nexus Cards that do the same. */
void redraw_purchase(Judgment *j, Faction buyer, Card card, Lot lot);

#endif
