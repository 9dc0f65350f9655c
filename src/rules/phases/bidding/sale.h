/* Paying for the card that is up, and taking it. */
#ifndef MENTAT_RULES_PHASES_BIDDING_SALE_H
#define MENTAT_RULES_PHASES_BIDDING_SALE_H

#include "judge/judgment.h"

/* Violations unless the bid is within the bidder's means, or backed by a Karama. */
void check_bid_limit(Judgment *j, const Bid *bid, bool plays_karama);

/* Settles the winning bid. A bid of 0 with a Karama takes the card outright. */
void sell_card(Judgment *j, const Bid *bid, bool plays_karama);

#endif
