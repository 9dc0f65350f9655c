/* The row of cards dealt for the ordinary auction. */
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/rules.h"

static int hands_with_room(Judgment *j)
{
    int count = 0;
    EACH_PLAYER (faction, now(j)) {
        if (!facts_of(j, faction)->hand_known)
            assume(j, &now(j)->factions, routine(NOTE("each hand that is not stated has room for a card")));
        count += !facts_of(j, faction)->hand_known || !hand_is_full(j, faction);
    }
    return count;
}

void deal_row(Judgment *j, int fewer)
{
    const int room = hands_with_room(j);
    fewer += richese_announces_auction(j);
    const int count = room > fewer ? room - fewer : 0;
    assume_no_other_players(j);
    PhaseFacts *phase =
        &amend(j,
               fewer ? SAY(RULE_BIDDING_DEAL,
                           "{0} [0:hand has|hands have] room; less {1} for Richese's own sales, {2} [2:card "
                           "is|cards "
                           "are] dealt for auction",
                           NUMBER(room), NUMBER(fewer), NUMBER(count))
                     : SAY(RULE_BIDDING_DEAL,
                           "{0} [0:hand has|hands have] room, so {0} [0:card is|cards are] dealt for auction",
                           NUMBER(room)))
             ->this_phase;
    phase->cards_left = (int16_t)count;
    phase->cards_left_known = true;
    phase->deal_waits = false;
    const Faction inspector = count ? ixian_inspector(j) : NO_FACTION;
    for (int i = 0; i < count + (inspector != NO_FACTION); i++)
        deal_to_row(j);
    if (inspector)
        ixians_take_one_out(j, inspector);
    forget_unknown_row(j);
    check_end_of_bidding(j);
}

static Card take_from_row(Judgment *j, Card named)
{
    const List *row = &phase_facts(j)->row;
    Card card = row->count ? row->items[0] : CARD_UNKNOWN;
    if (phase_facts(j)->row_shuffled && named && (list_has(row, named) || list_has(row, CARD_UNKNOWN))) {
        card = list_has(row, named) ? named : CARD_UNKNOWN;
    } else if (phase_facts(j)->row_shuffled && list_copies(row, card) < row->count) {
        Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_CARD,
                          SAY(RULE_IXIANS_BIDDING, "which of the shuffled cards comes next in the row?"));
        offer_each(q, row->items, row->count);
        card = ask(q)->terms.card;
    }
    list_remove(&amend(j, AHEAD(RULE_BIDDING_DEAL))->this_phase.row, card);
    return card;
}

/* A case that says nothing of the deal may list the card for sale on top of the deck. */
static bool is_still_on_deck(const Judgment *j, Card named)
{
    const PhaseFacts *phase = phase_facts(j);
    const Pile *deck = &now(j)->decks.treachery;
    return !phase->cards_left_known && deck->count && deck->items[0] == named && card_is_located(j, named);
}

/* A Karama played just after the deal gives the row back the card that the cache was to replace. */
static void replace_cancelled_cache_card(Judgment *j)
{
    const Rule rule = RULE_RICHESE_AUCTION;
    if (!phase_facts(j)->cache_auction || phase_facts(j)->row_begun || !is_cancelled(j, RICHESE, rule))
        return;
    if (reading(j, RULING_CACHE_AUCTION_REPLACED) == READING_ONE_SHORT) {
        amend(j, SAY(RULES(rule, RULE_CARD_KARAMA),
                     "a Karama has stopped the cache auction, and no card replaces it"))
            ->this_phase.cache_auction = NO_CACHE_TIMING;
        return;
    }
    PhaseFacts *phase = &amend(j, SAY(RULES(rule, RULE_CARD_KARAMA),
                                      "a Karama has stopped the cache auction, so one more card is dealt"))
                             ->this_phase;
    phase->cache_auction = NO_CACHE_TIMING;
    while (phase->row.count < phase->cards_left)
        list_append(&phase->row, CARD_UNKNOWN);
    phase->cards_left++;
    deal_to_row(j);
    forget_unknown_row(j);
}

void bring_up_from_row(Judgment *j, Card named)
{
    const PhaseFacts *phase = phase_facts(j);
    replace_cancelled_cache_card(j);
    require(j, !phase->cards_left_known || phase->cards_left > 0,
            SAY(RULE_BIDDING_END, "the ordinary auction is over: no card that was dealt is left"));
    require_cache_can_wait(j);
    if (!phase->cards_left_known && phase->row.count) {
        PHASE_NOTE(j, cards_left) = (int16_t)phase->row.count;
        PHASE_NOTE(j, cards_left_known) = true;
    }
    if (!phase->cards_left_known)
        assume(j, &phase->cards_left, routine(NOTE("a card is left to be auctioned")));
    const Card card =
        is_still_on_deck(j, named) ? take_top_card(j, RULE_BIDDING_DEAL) : take_from_row(j, named);
    put_up(j, LOT_ROW, card, routine(SAY(RULE_BIDDING_DEAL, "a card comes up for auction, face down")));
    if (phase->cards_left_known)
        PHASE_NOTE(j, row_begun) = true;
    if (phase->cache_auction)
        PHASE_NOTE(j, cache_auction) = CACHE_LAST;
}

void count_card_sold(Judgment *j)
{
    if (phase_facts(j)->cards_left > 0)
        PHASE_NOTE(j, cards_left)--;
}

void return_row(Judgment *j)
{
    const PhaseFacts *phase = phase_facts(j);
    List unsold = {0};
    if (phase->auction_known)
        list_append(&unsold, close_auction(j, AHEAD(RULE_BIDDING_END)));
    while (phase->row.count && unsold.count < LIST_CAPACITY)
        list_append(&unsold, take_from_row(j, NO_CARD));
    while (unsold.count < phase->cards_left)
        list_append(&unsold, CARD_UNKNOWN);
    if (unsold.count)
        say(j, phase->cards_left_known
                   ? SAY(RULE_BIDDING_END,
                         "the {0} unsold [0:card goes|cards go] back on top of the Treachery Deck",
                         NUMBER(unsold.count))
                   : SAY(RULE_BIDDING_END, "every unsold card goes back on top of the Treachery Deck"));
    for (int i = unsold.count - 1; i >= 0; i--)
        put_on_deck(j, unsold.items[i], DECK_TOP, UNDER(RULE_BIDDING_END));

    PHASE_NOTE(j, cards_left) = 0;
    PHASE_NOTE(j, cards_left_known) = true;
    PHASE_NOTE(j, row_shuffled) = false;
}

void check_end_of_bidding(Judgment *j)
{
    const PhaseFacts *phase = phase_facts(j);
    if ((phase->cards_left || phase->row.count) && !hands_with_room(j)) {
        say(j,
            SAY(RULES(RULE_BIDDING_HAND_LIMIT, RULE_BIDDING_END), "every hand is full, so nobody can bid"));
        return_row(j);
    }
    const bool cache_due = phase->cache_auction && !is_cancelled(j, RICHESE, RULE_RICHESE_AUCTION);
    if (phase->cards_left_known && !phase->cards_left && !cache_due)
        amend(j, SAY(RULE_BIDDING_END, "no card is left to sell, so the bidding is over"))->this_phase.done =
            true;
}
