/* The powers that act in Bidding, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_BIDDING_POWERS_H
#define MENTAT_RULES_PHASES_BIDDING_POWERS_H

#include "judge/judgment.h"
#include "rules/common/ways.h"

/* factions/atreides.c */
/* As a card comes up face down. */
void atreides_sees_card(Judgment *j, Card card);

/* factions/emperor.c */
/* As Bidding ends. */
void emperor_discards_on_kaitain(Judgment *j);
/* Who is due the price of a card that `buyer` buys: the Emperor, unless a Karama stops that, or else the
 * Bank. */
Faction card_payee(Judgment *j, Faction buyer, int price);
/* Whether the buyer plays the Emperor Secret Ally, and so pays nothing. `lot` is NO_LOT outside an auction.
 */
bool keeps_price(Judgment *j, Faction buyer, int price, Lot lot);
/* A price that the buyer pays alone, under the rule `why`, to whoever is due it. */
void pay_for_card(Judgment *j, Way way, Faction buyer, int price, Rule why);

/* factions/harkonnen.c */
/* Once the card bought is in the hand. Nothing happens unless the buyer is Harkonnen. */
void harkonnen_extra_card(Judgment *j, Faction buyer);

/* factions/ixians/ixians.c */
/* Who draws one card more for the row and takes one out: the Ixians, the Occupier of Ix, or nobody. */
Faction ixian_inspector(Judgment *j);
/* Once the row has been dealt with that extra card. */
void ixians_take_one_out(Judgment *j, Faction inspector);
/* As a card comes up, before Atreides looks. Unless it is `raised`, the swap happens only when claimed. */
void ixian_technology(Judgment *j, bool raised);
/* Straight after a purchase, for the Ixians' ally and for the two Nexus Cards that do the same. */
bool may_redraw(const Judgment *j, Faction buyer, Lot lot);
void redraw_purchase(Judgment *j, Faction buyer, Card card, Lot lot);

/* factions/richese/auctions.c */
/* As Bidding begins: whether a card from the hand is put up, and then whether the row is a card short for the
 * cache's. */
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
/* Whether a Betrayal makes Richese discard the Richese card that it was about to buy. */
bool richese_loses_purchase(Judgment *j, Faction buyer);
void richese_card_unsold(Judgment *j);
/* For a Silent auction. */
void seal_bid(Judgment *j, const Bid *bid);
Bid open_sealed_bids(Judgment *j);
/* Each objects to a Karama unless the card on sale is of the row. A `holder` has not shown the card. */
void require_karama_may_back(Judgment *j, Faction holder);
void require_karama_may_pay(Judgment *j);

/* cards/juice_of_sapho.c */
/* As Bidding begins, it holds for every auction of the phase. */
void sapho_for_bidding_phase(Judgment *j);
/* On any later action, it holds for the card that is up. */
void sapho_for_auction(Judgment *j);
/* The order of a new auction, as a card played for the whole phase changes it. */
List order_after_sapho(const Judgment *j, List order);

#endif
