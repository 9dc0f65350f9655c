/* The actions of Bidding: putting a card up, a single bid or pass, and a whole sale stated at once. */
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/rules.h"

static bool card_is_up(const Judgment *j)
{
    return now(j)->this_phase.auction_known;
}

/* A card that only Richese brings to the game is in the cache until the position shows otherwise. */
static bool is_only_in_cache(const Judgment *j, Card card)
{
    const FactionFacts *richese = facts_of(j, RICHESE);
    if (!card || card_copies(card) != 1)
        return false;
    if (richese->cache_known)
        return list_has(&richese->cache, card);
    return playing(j, RICHESE) && card_info(card)->richese_copies && !card_is_located(j, card) &&
           !now(j)->this_phase.cache_sold;
}

/* Where `lot` is left out, the row is meant unless the card, the kind of auction or the moment rules it out.
 */
static Lot lot_meant(const Judgment *j, const Terms *terms)
{
    if (terms->lot)
        return terms->lot;
    const bool only_in_cache = is_only_in_cache(j, terms->card);
    const PhaseFacts *phase = &now(j)->this_phase;
    const bool cache_is_next =
        current_action(j)->kind == DO_AUCTION && phase->cache_auction &&
        (phase->cache_auction == CACHE_FIRST || !(phase->cards_left || phase->row.count));
    return only_in_cache || cache_is_next || terms->auction_style > STYLE_ORDINARY ? LOT_CACHE : LOT_ROW;
}

/* Holds the case to the card that it names, and learns an unknown one from it. */
static void identify_card(Judgment *j, Card named)
{
    const Card card = card_on_sale(j);
    if (!named || named == CARD_UNKNOWN || named == card)
        return;
    const bool same_kind = card_info(named)->category == card_info(card)->category;
    if (card_info(named)->stand_in && same_kind)
        return;
    if (card != CARD_UNKNOWN && !(card_info(card)->stand_in && same_kind))
        refuse(j, SAY(RULE_BIDDING_DEAL, "the card up for auction is not {0}", secret(0, CARD(named))));
    if (card_is_located(j, named))
        refuse(j, SAY(RULE_BIDDING_DEAL, "{0} cannot be up for auction: every copy is known to be elsewhere",
                      secret(0, CARD(named))));
    note_card_on_sale(j, lot_on_sale(j), named);
}

void judge_auction(Judgment *j, const Terms *terms)
{
    const Lot lot = lot_meant(j, terms);
    require(j, !card_is_up(j),
            SAY(RULE_BIDDING_DEAL, "cards are auctioned one at a time, and one is up already"));
    require(j, lot == LOT_ROW || !terms->by || terms->by == RICHESE,
            SAY(RULE_RICHESE_AUCTION, "only Richese holds auctions of its own"));
    require(j, lot != LOT_ROW || (terms->auction_style <= STYLE_ORDINARY && !terms->rotation),
            SAY(RULE_BIDDING_AUCTION, "a card from the deck is sold by an ordinary auction, in storm order"));
    open_auction(j, lot, terms);
    const bool swapped = now(j)->this_phase.technology_used && !before_action(j)->this_phase.technology_used;
    if (lot == LOT_ROW && !swapped)
        identify_card(j, terms->card);
    start_bidding(j, terms);
    headline(j, NOTE("{0} is put up in {1}", lot == LOT_CACHE ? CARD(card_on_sale(j)) : CARD(CARD_UNKNOWN),
                     NAMED(VOCABULARY_AUCTION_STYLE, style_of_sale(j))));
    continue_bidding(j);
}

static Rule rule_of_turns(const Judgment *j)
{
    if (style_of_sale(j) == STYLE_ONCE_AROUND)
        return RULE_RICHESE_AUCTION_ONCE_AROUND;
    return bids_are_being_made(j) ? RULE_BIDDING_AUCTION : RULE_BIDDING_OPENER;
}

/* Brings up the next card if none is up, and checks that this faction may speak now. */
static void take_turn(Judgment *j, const Terms *terms)
{
    const Faction by = terms->by;
    if (!card_is_up(j))
        open_auction(j, LOT_ROW, terms);
    start_bidding(j, terms);
    const Faction acting = now(j)->this_phase.acting;
    require_may_bid(j, by);
    stop_if_illegal(j);
    if (style_of_sale(j) == STYLE_SILENT)
        require(
            j, !list_has(&auction(j)->spoken, by),
            SAY(RULE_RICHESE_AUCTION_SILENT, "{0} [0:has|have] already made {0:its} one bid", FACTION(by)));
    else if (!acting)
        violate(j, SAY(rule_of_turns(j), "everyone has spoken; the winner now buys the card"));
    else
        require(j, acting == by,
                SAY(rule_of_turns(j), "it is {0's} turn to bid, not {1's}", FACTION(acting), FACTION(by)));
}

static void require_raise(Judgment *j, const Bid *bid)
{
    const Bid *highest = &auction(j)->highest;
    const Rule rule =
        style_of_sale(j) == STYLE_ONCE_AROUND ? RULE_RICHESE_AUCTION_ONCE_AROUND : RULE_BIDDING_AUCTION;
    require(j, bid->price > highest->price,
            highest->by ? SAY(rule, "a bid of {0} does not beat {1's} bid of {2}", NUMBER(bid->price),
                              FACTION(highest->by), NUMBER(highest->price))
                        : SAY(rule, "the lowest bid is 1 spice"));
}

static void raise_bid(Judgment *j, const Bid *bid)
{
    const bool ordinary = style_of_sale(j) == STYLE_ORDINARY;
    const Say *step = SAY(ordinary ? RULE_BIDDING_AUCTION : RULE_RICHESE_AUCTION_ONCE_AROUND,
                          "{0} [0:bids|bid] {1} spice", FACTION(bid->by), NUMBER(bid->price));
    Auction *sale = &amend(j, step)->this_phase.auction;
    sale->highest = *bid;
    if (ordinary)
        sale->spoken = (List){0};
    else
        list_include(&sale->spoken, bid->by);
    headline(j, step);
}

static Bid bid_of(Judgment *j, const Terms *terms)
{
    if (!terms->price_known && !terms->karama)
        bad_case(j, NULL, NOTE("this bid has no `price`"),
                 "add `price: N`, or `karama: FACTION` to take the card outright");
    require(j, !terms->karama || terms->karama == terms->by,
            SAY(RULE_CARD_KARAMA_PURCHASE, "only the buyer's own Karama can take a card, not {0's}",
                FACTION(terms->karama)));
    return (Bid){.by = terms->by, .price = terms->price, .ally_pays = terms->ally_pays};
}

void judge_bid(Judgment *j, const Terms *terms)
{
    take_turn(j, terms);
    const Bid bid = bid_of(j, terms);
    if (style_of_sale(j) != STYLE_SILENT && !terms->karama)
        require_raise(j, &bid);
    check_bid_limit(j, &bid, terms->karama != NO_FACTION);
    if (terms->karama) {
        sell_card(j, &(Bid){.by = bid.by}, true);
        return;
    }
    if (style_of_sale(j) == STYLE_SILENT)
        seal_bid(j, &bid);
    else
        raise_bid(j, &bid);
    continue_bidding(j);
}

void judge_pass_bid(Judgment *j, const Terms *terms)
{
    /* A gift may have filled the hand of the faction whose turn it was. */
    const bool drops_out =
        auction(j)->order.count && now(j)->this_phase.acting == terms->by && hand_is_full(j, terms->by);
    if (drops_out) {
        const Say *step = SAY(RULE_BIDDING_HAND_LIMIT, "{0's} hand is full, so {0:it} [0:drops|drop] out",
                              FACTION(terms->by));
        say(j, step);
        headline(j, step);
        continue_bidding(j);
        return;
    }
    take_turn(j, terms);
    if (style_of_sale(j) == STYLE_SILENT) {
        seal_bid(j, &(Bid){.by = terms->by});
    } else {
        const Say *step =
            SAY(style_of_sale(j) == STYLE_ORDINARY ? RULE_BIDDING_AUCTION : RULE_RICHESE_AUCTION_ONCE_AROUND,
                "{0} [0:passes|pass]", FACTION(terms->by));
        list_include(&amend(j, step)->this_phase.auction.spoken, terms->by);
        headline(j, step);
    }
    continue_bidding(j);
}

static void check_winning_bid(Judgment *j, const Bid *bid, const Terms *terms)
{
    const Bid *highest = &auction(j)->highest;
    const bool outright = terms->karama && !bid->price;
    require(
        j, !terms->lot || terms->lot == lot_on_sale(j),
        SAY(RULE_BIDDING_DEAL, "the card that is up comes from {0}", NAMED(VOCABULARY_LOT, lot_on_sale(j))));
    require(
        j, !auction(j)->sealed_count,
        SAY(RULE_RICHESE_AUCTION_SILENT, "sealed bids have been made, so the rest must be sealed bids too"));
    require_may_bid(j, bid->by);
    require(
        j, terms->karama != bid->by || !hand_is_full(j, bid->by),
        SAY(RULE_CARD_KARAMA_PURCHASE, "the Karama counts toward a full hand, so spending it makes no room"));
    if (!outright && !(highest->by == bid->by && highest->price == bid->price))
        require_raise(j, bid);
    check_bid_limit(j, bid, terms->karama != NO_FACTION);
}

void judge_buy(Judgment *j, const Terms *terms)
{
    if (!card_is_up(j))
        open_auction(j, lot_meant(j, terms), terms);
    const Bid bid = bid_of(j, terms);
    check_winning_bid(j, &bid, terms);
    identify_card(j, terms->card);
    pass_opening_bid_on(j);
    sell_card(j, &bid, terms->karama || claimed(j, bid.by, QUESTION_KARAMA_PURCHASE));
}
