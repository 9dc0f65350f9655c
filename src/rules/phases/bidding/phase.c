/* The beginning and the end of the Bidding phase. */
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/rules.h"

void bidding_begins(Judgment *j)
{
    const Phase until = current_action(j)->terms.until;
    amal_as_phase_begins(j);
    if (!until || until == PHASE_BIDDING)
        sapho_for_bidding_phase(j);
    if (richese_opens_black_market(j))
        start_bidding(j, &(Terms){0});
    else
        deal_row(j, 0);
}

void bidding_ends(Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    if (auction(j)->highest.by || auction(j)->sealed_count)
        refuse(j, SAY(RULE_BIDDING_AUCTION,
                      "a bid stands on the card that is up, so its auction must be finished first"));
    if (phase->auction_known || phase->cards_left || phase->row.count)
        assume(j, &phase->cards_left, NOTE("everyone passes on the next card"));
    if (phase->auction_known && lot_on_sale(j) != LOT_ROW)
        richese_card_unsold(j);
    if (phase->cache_auction && !is_cancelled(j, RICHESE, RULE_RICHESE_AUCTION))
        assume(j, &phase->cache_auction, NOTE("Richese's cache auction was never stated, and is skipped"));
    return_row(j);
    emperor_discards_on_kaitain(j);
}
