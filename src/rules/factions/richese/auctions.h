/* What Richese sells: a card of its cache each turn, and perhaps one from its hand. */
#ifndef MENTAT_RULES_FACTIONS_RICHESE_AUCTIONS_H
#define MENTAT_RULES_FACTIONS_RICHESE_AUCTIONS_H

#include "judge/judgment.h"

/* As Bidding begins: whether a card from the hand is put up, and then whether one from the cache is due. */
bool richese_opens_black_market(Judgment *j);
bool richese_announces_auction(Judgment *j);

void bring_up_from_cache(Judgment *j, Card named);
void bring_up_from_hand(Judgment *j, Card named);

/* Before a card of the row comes up: a violation if the cache's was announced to come first. */
void require_cache_can_wait(Judgment *j);

/* Each as `terms` has it, or else as Richese answers. */
AuctionStyle richese_picks_style(Judgment *j, const Terms *terms);
List once_around_order(Judgment *j, const List *storm_order, const Terms *terms);

/* False for Richese itself, where the table does not let it bid on its Black Market card. */
bool richese_lets_bid(Judgment *j, Faction bidder);

/* Another faction pays for a card that Richese sells. */
void pay_richese(Judgment *j, const Bid *bid);

/* Whether a Betrayal makes Richese discard the cache card that it was about to buy. */
bool richese_loses_purchase(Judgment *j, Faction buyer);
void richese_card_unsold(Judgment *j, Lot lot, Card card);

#endif
