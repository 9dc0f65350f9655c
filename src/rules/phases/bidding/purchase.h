/* What follows from buying a Treachery Card, in Bidding or by any other rule that counts as a purchase. */
#ifndef MENTAT_RULES_PHASES_BIDDING_PURCHASE_H
#define MENTAT_RULES_PHASES_BIDDING_PURCHASE_H

#include "judge/judgment.h"

/* Who is due the price of a card that `buyer` buys: the Emperor, unless a Karama stops that, or else the
 * Bank. */
Faction card_payee(Judgment *j, Faction buyer);

/* Once the Emperor has been paid: the shares of Kaitain and the Bureaucrat. */
void emperor_was_paid(Judgment *j, Faction buyer, int amount);

/* Both of those, around a payment that the buyer makes alone under the rule `why`. */
void pay_for_card(Judgment *j, Faction buyer, int price, Rule why);

/* The bidder and its ally each pay their part to `payee`, whom the rule `why` entitles to it. */
void pay_bid(Judgment *j, const Bid *bid, Faction payee, Rule why);

/* Once the card bought is in the hand. Nothing happens unless the buyer is Harkonnen. */
void harkonnen_extra_card(Judgment *j, Faction buyer);

#endif
