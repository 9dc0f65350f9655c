/* The Bidding phase. */
#ifndef MENTAT_RULES_PHASES_BIDDING_BIDDING_H
#define MENTAT_RULES_PHASES_BIDDING_BIDDING_H

#include "judge/judgment.h"

/* One card's auction, from the moment that it comes up to its sale. */

static inline const Auction *auction(const Judgment *j)
{
    return &now(j)->this_phase.auction;
}

static inline Lot lot_on_sale(const Judgment *j)
{
    return auction(j)->lot ? auction(j)->lot : LOT_ROW;
}

static inline AuctionStyle style_of_sale(const Judgment *j)
{
    return auction(j)->style ? auction(j)->style : STYLE_ORDINARY;
}

static inline Card card_on_sale(const Judgment *j)
{
    const Auction *sale = auction(j);
    return sale->face_up ? sale->face_up : sale->card ? sale->card : CARD_UNKNOWN;
}

/* Whether anyone has bid or passed on the card that is up. */
static inline bool bids_are_being_made(const Judgment *j)
{
    return auction(j)->highest.by || auction(j)->spoken.count;
}

/* Brings up a card of that lot, and lets those who may swap it or see it do so. `terms` may name the card. */
void open_auction(Judgment *j, Lot lot, const Terms *terms);

/* Lays a card on the table: face up if it is sold as the cache's. */
void put_up(Judgment *j, Lot lot, Card card, const Say *why);

/* Takes the card off the table. The caller must put it somewhere. */
Card close_auction(Judgment *j, const Say *why);

/* Settles the kind of auction and its order of bidding, and says who opens. */
void start_bidding(Judgment *j, const Terms *terms);

/* Says whose turn it is, or settles the auction if everyone has spoken. */
void continue_bidding(Judgment *j);

/* A violation unless the faction may take part in this auction at all. */
void require_may_bid(Judgment *j, Faction faction);

/* For a sale whose single bids are not stated: moves the opening bid on, if the storm order is known. */
void pass_opening_bid_on(Judgment *j);

/* The row of cards dealt for the ordinary auction. */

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

/* Paying for the card that is up, and taking it. */

/* Violations unless the bid is within the bidder's means, or backed by a Karama. */
void check_bid_limit(Judgment *j, const Bid *bid, bool plays_karama);

/* Settles the winning bid. A bid of 0 with a Karama takes the card outright. */
void sell_card(Judgment *j, const Bid *bid, bool plays_karama);

/* What follows from buying a Treachery Card, in Bidding or by any other rule that counts as a purchase. */

/* The bidder and its ally each pay their part to `payee`, whom the rule `why` entitles to it. */
void pay_bid(Judgment *j, const Bid *bid, Faction payee, Rule why);

#endif
