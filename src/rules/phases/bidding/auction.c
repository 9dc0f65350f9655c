/* One card's auction, from the moment that it comes up to its sale. */
#include <string.h>

#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/rules.h"

void put_up(Judgment *j, Lot lot, Card card, const Say *why)
{
    PhaseFacts *phase = &amend(j, why)->this_phase;
    phase->auction_known = true;
    phase->auction.lot = lot;
    *(lot == LOT_CACHE ? &phase->auction.face_up : &phase->auction.card) = card;
}

Card close_auction(Judgment *j, const Say *why)
{
    const Card card = card_on_sale(j);
    PhaseFacts *phase = &amend(j, why)->this_phase;
    memset(&phase->auction, 0, sizeof phase->auction);
    phase->auction_known = false;
    phase->acting = NO_FACTION;
    return card;
}

void open_auction(Judgment *j, Lot lot, const Terms *terms)
{
    const bool whole_sale = current_action(j)->kind == DO_BUY;
    /* After a swap, the card that `buy` names is the Ixians' and not the one that came up. */
    const Card named =
        whole_sale && peek_claim(j, IXIANS, QUESTION_TECHNOLOGY) && lot == LOT_ROW ? NO_CARD : terms->card;
    require(j, !now(j)->this_phase.done, SAY(RULE_BIDDING_END, "the bidding is over for this turn"));
    require(j, lot == LOT_ROW || playing(j, RICHESE) || (whole_sale && taken_as_playing(j, RICHESE)),
            SAY(RULE_RICHESE_CACHE, "Richese is not among the players"));
    stop_if_illegal(j);
    if (lot != LOT_BLACK_MARKET)
        set_clock(j, MOMENT_BIDDING_AUCTIONS);
    if (lot == LOT_CACHE)
        bring_up_from_cache(j, named);
    else if (lot == LOT_BLACK_MARKET)
        bring_up_from_hand(j, named);
    else
        bring_up_from_row(j, named);
    ixian_technology(j, !whole_sale);
    if (lot != LOT_CACHE)
        atreides_sees_card(j, card_on_sale(j));
}

static bool may_bid(Judgment *j, Faction faction)
{
    return !hand_is_full(j, faction) && richese_lets_bid(j, faction);
}

void require_may_bid(Judgment *j, Faction faction)
{
    require_hand_room(j, faction, RULE_BIDDING_HAND_LIMIT);
    require(j, richese_lets_bid(j, faction),
            SAY(RULE_RICHESE_BLACK_MARKET, "Richese may not bid on its own Black Market card"));
}

/* The storm order, turned so that it begins with the faction that opens on this card. */
static List order_from_opener(Judgment *j, const List *storm_order)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const int count = storm_order->count;
    const int stated = bids_are_being_made(j) ? -1 : list_index(storm_order, phase->acting);
    int first = stated >= 0 ? stated : list_index(storm_order, phase->last_opener) + 1;
    for (int tried = 0; tried < count && !may_bid(j, storm_order->items[first % count]); tried++)
        first++;
    List order = {0};
    for (int i = 0; i < count; i++)
        list_append(&order, storm_order->items[(first + i) % count]);
    return order;
}

void pass_opening_bid_on(Judgment *j)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const List storm_order = storm_order_of(now(j));
    if (lot_on_sale(j) != LOT_ROW || auction(j)->order.count || !storm_order.count ||
        (!phase->cards_left_known && !phase->last_opener))
        return;
    const Faction opener = order_from_opener(j, &storm_order).items[0];
    PHASE_NOTE(j, last_opener) = opener;
}

static Rule rule_of_style(AuctionStyle style)
{
    return style == STYLE_ORDINARY ? RULE_BIDDING_AUCTION
           : style == STYLE_SILENT ? RULE_RICHESE_AUCTION_SILENT
                                   : RULE_RICHESE_AUCTION_ONCE_AROUND;
}

/* Who may still speak, in turn. In an ordinary auction the round starts again behind each bid. */
static List still_to_speak(Judgment *j)
{
    const Auction *sale = auction(j);
    const int first = style_of_sale(j) == STYLE_ORDINARY ? list_index(&sale->order, sale->highest.by) + 1 : 0;
    List waiting = {0};
    for (int i = 0; i < sale->order.count; i++) {
        const Faction faction = sale->order.items[(first + i) % sale->order.count];
        if (faction != sale->highest.by && !list_has(&sale->spoken, faction) && may_bid(j, faction))
            list_append(&waiting, faction);
    }
    return waiting;
}

/* A case that states whose turn it is need not list those who have had theirs. */
static void catch_up_with_acting(Judgment *j)
{
    const List waiting = still_to_speak(j);
    const int before = style_of_sale(j) == STYLE_SILENT ? 0 : list_index(&waiting, now(j)->this_phase.acting);
    for (int i = 0; i < before; i++)
        list_include(&PHASE_NOTE(j, auction.spoken), waiting.items[i]);
}

static List order_of_bidding(Judgment *j, AuctionStyle style, const Terms *terms)
{
    const List storm_order = in_storm_order(j, players_of(now(j)));
    if (style == STYLE_SILENT)
        return storm_order;
    if (style == STYLE_ONCE_AROUND)
        return once_around_order(j, &storm_order, terms);
    const List order = order_from_opener(j, &storm_order);
    if (bids_are_being_made(j))
        return order;
    const Faction previous = now(j)->this_phase.last_opener;
    if (now(j)->this_phase.acting == order.items[0]) {
        PHASE_NOTE(j, last_opener) = order.items[0];
        return order;
    }
    amend(j, previous ? SAY(RULE_BIDDING_OPENER,
                            "{0} opened on the last card, and {1} [1:is|are] the next with room, so {1:it} "
                            "[1:opens|open]",
                            FACTION(previous), FACTION(order.items[0]))
                      : routine(SAY(RULE_BIDDING_OPENER,
                                    "the opening bid falls to {0}, the earliest in storm order with room",
                                    FACTION(order.items[0]))))
        ->this_phase.last_opener = order.items[0];
    return order;
}

static void settle_order(Judgment *j, const Terms *terms)
{
    const AuctionStyle style = auction(j)->style           ? auction(j)->style
                               : lot_on_sale(j) == LOT_ROW ? STYLE_ORDINARY
                                                           : richese_picks_style(j, terms);
    PHASE_NOTE(j, auction.style) = style;
    const List order = order_after_sapho(j, order_of_bidding(j, style, terms));
    if (style != STYLE_ORDINARY)
        say(j,
            style == STYLE_SILENT
                ? SAY(rule_of_style(style), "it is a Silent auction: each faction with room bids in secret")
                : SAY(rule_of_style(style), "it is a Once Around auction, in the order {0}",
                      LISTED(VOCABULARY_FACTION, order)));
    PHASE_NOTE(j, auction.order) = order;
    catch_up_with_acting(j);
}

void start_bidding(Judgment *j, const Terms *terms)
{
    if (!auction(j)->order.count)
        settle_order(j, terms);
    sapho_for_auction(j);
    const List waiting = still_to_speak(j);
    PHASE_NOTE(j, acting) = waiting.items[0];
}

static void leave_unsold(Judgment *j)
{
    if (lot_on_sale(j) == LOT_ROW) {
        say(j, SAY(RULE_BIDDING_END, "everyone has passed without a bid, which ends the ordinary auction"));
        headline(j, NOTE("the ordinary auction ends with the card unsold"));
        return_row(j);
    } else {
        richese_card_unsold(j);
    }
    if (now(j)->this_phase.deal_waits)
        deal_row(j, 0);
    else
        check_end_of_bidding(j);
}

/* No game has one faction, so a case that lists no players and hears only one has left others out. */
static bool others_are_unheard(const Judgment *j)
{
    const FactionSet heard = set_from_list(&auction(j)->spoken) | set_of(auction(j)->highest.by);
    return !now(j)->players_known && before_action(j)->order.count < 2 && set_size(heard) < 2;
}

/* The order of bidding is settled afresh once another faction is named. */
static void wait_for_others(Judgment *j)
{
    const Rule rule = rule_of_style(style_of_sale(j));
    PhaseFacts *phase =
        &amend(j, SAY(rule,
                      "the card stays up until the other factions have spoken, or the purchase is settled"))
             ->this_phase;
    phase->auction.order = (List){0};
    phase->acting = NO_FACTION;
    headline(j, NOTE("the other factions may still bid"));
}

/* Under one reading, Juice of Sapho wears off when the last in its order has spoken. */
static void end_first_round(Judgment *j)
{
    const Auction *sale = auction(j);
    int last = sale->later_order.count ? sale->order.count - 1 : -1;
    while (last >= 0 && !may_bid(j, sale->order.items[last]))
        last--;
    if (last < 0 ||
        (sale->highest.by != sale->order.items[last] && !list_has(&sale->spoken, sale->order.items[last])))
        return;
    Auction *changed =
        &amend(j, SAY(RULE_CARD_JUICE_OF_SAPHO, "the bidding goes on in storm order"))->this_phase.auction;
    changed->order = changed->later_order;
    changed->later_order = (List){0};
}

void continue_bidding(Judgment *j)
{
    end_first_round(j);
    const AuctionStyle style = style_of_sale(j);
    const List waiting = still_to_speak(j);
    if (waiting.count) {
        amend(j, style == STYLE_SILENT
                     ? SAY(rule_of_style(style), "{0} [0:has|have] still to bid",
                           LISTED(VOCABULARY_FACTION, waiting))
                     : SAY(rule_of_style(style), "it is {0's} turn to bid", FACTION(waiting.items[0])))
            ->this_phase.acting = waiting.items[0];
        return;
    }
    if (others_are_unheard(j)) {
        wait_for_others(j);
        return;
    }
    assume_no_other_players(j);
    const Bid winner = style == STYLE_SILENT ? open_sealed_bids(j) : auction(j)->highest;
    if (!winner.by) {
        leave_unsold(j);
        return;
    }
    say(j, SAY(rule_of_style(style), "nobody is left to speak, so {0's} bid of {1} wins", FACTION(winner.by),
               NUMBER(winner.price)));
    sell_card(j, &winner, claimed(j, winner.by, QUESTION_KARAMA_PURCHASE) != NULL);
}
