/* One card's auction, from the moment that it comes up to its sale. */
#ifndef MENTAT_RULES_PHASES_BIDDING_AUCTION_H
#define MENTAT_RULES_PHASES_BIDDING_AUCTION_H

#include "judge/judgment.h"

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
Card close_auction(Judgment *j);

/* Settles the kind of auction and its order of bidding, and says who opens. */
void start_bidding(Judgment *j, const Terms *terms);

/* Says whose turn it is, or settles the auction if everyone has spoken. */
void continue_bidding(Judgment *j);

/* A violation unless the faction may take part in this auction at all. */
void require_may_bid(Judgment *j, Faction faction);

/* For a sale whose single bids are not stated: moves the opening bid on, if the storm order is known. */
void pass_opening_bid_on(Judgment *j);

#endif
