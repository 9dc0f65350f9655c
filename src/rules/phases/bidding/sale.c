/* Paying for the card that is up, and taking it. */
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/rules.h"

static bool can_pay(Judgment *j, const Bid *bid)
{
    const Faction helper = ally(j, bid->by);
    return can_afford(j, bid->by, bid->price - bid->ally_pays) &&
           (!bid->ally_pays || (helper && can_afford(j, helper, bid->ally_pays)));
}

static void check_ally_share(Judgment *j, const Bid *bid)
{
    const Rule rule = RULE_BIDDING_ALLY_PAYS;
    const Faction helper = ally(j, bid->by);
    if (!bid->ally_pays)
        return;
    require(j, helper != NO_FACTION,
            SAY(RULES(rule, RULE_ALLIANCE_SHARING), "{0} [0:has|have] no ally to pay toward the card",
                FACTION(bid->by)));
    require(j, bid->ally_pays <= bid->price,
            SAY(rule, "an ally may pay no more than the price of {0}, and {1} is offered", NUMBER(bid->price),
                NUMBER(bid->ally_pays)));
    require(j, can_afford(j, helper, bid->ally_pays),
            SAY(RULES(RULE_BIDDING_LIMIT, rule), "{0} cannot put in {1} spice, having only {2}",
                FACTION(helper), NUMBER(bid->ally_pays),
                secret(set_of(helper), NUMBER(facts_of(j, helper)->spice))));
}

static bool may_overbid(Judgment *j, Faction by)
{
    return known_to_hold_karama(j, by) ||
           (karama_cards(j, by).count && reading(j, RULING_KULL_WAHAD_OVERBID) == READING_MAY_OVERBID);
}

/* Either sentence is private, since the ruling that it rests on would tell that the bidder is short. */
static void check_silent_share(Judgment *j, Faction by)
{
    const Rule rule = RULE_RICHESE_AUCTION_SILENT;
    if (reading(j, RULING_SILENT_BID_ALLY) == READING_ALLY_MAY_PAY)
        say(j, privately(set_of(by), SAY(rule, "with {0:its} ally's spice, {0} may bid beyond {0:its} own",
                                         FACTION(by))));
    else
        violate(j, privately(set_of(by),
                             SAY(rule, "a Silent bid cannot go beyond {0's} own spice", FACTION(by))));
}

void check_bid_limit(Judgment *j, const Bid *bid, bool plays_karama)
{
    const Faction by = bid->by;
    const int own = bid->price - bid->ally_pays;
    check_ally_share(j, bid);
    if (style_of_sale(j) == STYLE_SILENT && bid->ally_pays && !can_afford(j, by, bid->price))
        check_silent_share(j, by);
    const bool overbid = !(plays_karama && lot_on_sale(j) == LOT_ROW) && !can_afford(j, by, own);
    const bool backed = plays_karama || (overbid && may_overbid(j, by));
    if (backed)
        require_karama_may_back(j, plays_karama ? NO_FACTION : by);
    if (overbid && (!backed || lot_on_sale(j) != LOT_ROW))
        violate(j, SAY(RULE_BIDDING_LIMIT,
                       "{0} would have to pay {1} spice and [0:has|have] only {2} behind {0:its} shield",
                       FACTION(by), NUMBER(own), secret(set_of(by), NUMBER(facts_of(j, by)->spice))));
    else if (overbid)
        say(j, privately(set_of(by), SAY(RULES(RULE_CARD_KARAMA_OVERBID, RULE_BIDDING_LIMIT),
                                         "holding a Karama, {0} may bid {1} with only {2} spice", FACTION(by),
                                         NUMBER(bid->price), NUMBER(facts_of(j, by)->spice))));
}

void pay_bid(Judgment *j, const Bid *bid, Faction payee, Rule why)
{
    const Faction helper = ally(j, bid->by);
    const Rule entitlement = why == RULE_BIDDING_PAYMENT ? NO_RULE : why;
    Payment payment = {.way = WAY_BID, .by = bid->by};
    pay_part(j, &payment, bid->by, payee, bid->price - bid->ally_pays,
             CITE(RULE_BIDDING_PAYMENT, entitlement));
    if (bid->ally_pays)
        pay_part(j, &payment, helper, payee, bid->ally_pays,
                 helper == payee ? SAY(RULES(RULE_BIDDING_ALLY_PAYS, RULE_ALLIANCE_SHARING, why),
                                       "{0} [0:puts|put] in {1} for {0:its} ally, which comes straight back "
                                       "as part of the price",
                                       FACTION(helper), NUMBER(bid->ally_pays))
                                 : SAY(RULES(RULE_BIDDING_ALLY_PAYS, RULE_ALLIANCE_SHARING, why),
                                       "{0} [0:pays|pay] {1} spice of {0:its} ally's bid to {2}",
                                       FACTION(helper), NUMBER(bid->ally_pays), FACTION(payee)));
    close_payment(j, &payment);
}

static int forced_share(Judgment *j, const Bid *bid)
{
    const int own = bid->price - bid->ally_pays;
    if (!own || reading(j, RULING_EMPEROR_BETRAYAL_AMOUNT) == READING_WHOLE_PRICE)
        return bid->price;
    return can_afford(j, bid->by, own) ? bid->ally_pays : bid->price - spice_of(j, bid->by);
}

/* Plays the Emperor's Nexus Card as a Betrayal, if it is claimed and nobody stops it. */
static bool emperor_must_cover(Judgment *j, const Bid *bid)
{
    return allied(j, bid->by, EMPEROR) && nexus_betrayal(j, RULE_NEXUS_EMPEROR_BETRAYAL);
}

/* The Betrayal moves the price onto the Emperor. True if that settles it. */
static bool emperor_is_made_to_pay(Judgment *j, Bid *bid)
{
    const Rule rule = RULE_NEXUS_EMPEROR_BETRAYAL;
    const int share = forced_share(j, bid);
    require_spice(j, EMPEROR, share, rule);
    const bool sold_by_richese = lot_on_sale(j) != LOT_ROW && bid->by != RICHESE;
    const bool to_bank =
        share && !sold_by_richese && reading(j, RULING_NEXUS_EMPEROR_FORCED_PAYMENT) == READING_TO_BANK;
    say(j, SAY(rule,
               share == bid->price ? "the Emperor must pay the whole {0} spice for {1}"
                                   : "the Emperor must pay {0} of the {2} spice for {1}",
               NUMBER(share), FACTION(bid->by), NUMBER(bid->price)));
    bid->ally_pays = (int16_t)share;
    if (!to_bank)
        return false;
    make_payment(j, WAY_BID, EMPEROR, BANK, share, CITE(rule));
    bid->price = (int16_t)(bid->price - share);
    bid->ally_pays = 0;
    return !bid->price;
}

static void pay_price(Judgment *j, Bid bid, bool covered)
{
    if ((covered && emperor_is_made_to_pay(j, &bid)) || keeps_price(j, bid.by, bid.price, lot_on_sale(j)))
        return;
    if (lot_on_sale(j) != LOT_ROW && bid.by != RICHESE) {
        pay_richese(j, &bid);
    } else {
        const Faction payee = card_payee(j, bid.by, bid.price);
        const Rule usual = payee ? rule_in_force(j, RULE_EMPEROR_PAYMENT) : RULE_BIDDING_PAYMENT;
        pay_bid(j, &bid, payee, lot_on_sale(j) == LOT_ROW ? usual : RULE_RICHESE_AUCTION_PAYMENT);
    }
}

static void auction_again(Judgment *j, const Say *why)
{
    PhaseFacts *phase = &amend(j, why)->this_phase;
    const Auction old = phase->auction;
    phase->auction = (Auction){
        .lot = old.lot, .style = old.style, .card = old.card, .face_up = old.face_up, .order = old.order};
    phase->acting = old.order.count ? old.order.items[0] : phase->last_opener;
    if (old.order.count)
        continue_bidding(j);
}

/* What the winner pays for a bid that neither its spice nor a Karama covers. */
static Bid unpaid_bid(Judgment *j, const Bid *bid)
{
    if (reading(j, RULING_UNPAID_KARAMA_BID) == READING_AUCTION_AGAIN) {
        auction_again(
            j, SAY(RULE_CARD_KARAMA_OVERBID,
                   "{0} can pay {1} with neither spice nor a Karama, so the same card is auctioned again",
                   FACTION(bid->by), NUMBER(bid->price)));
        prevent(j, NOTE("{0} cannot pay, and the card is auctioned again", FACTION(bid->by)));
    }
    const Faction helper = ally(j, bid->by);
    const int help = helper && can_afford(j, helper, bid->ally_pays) ? bid->ally_pays : 0;
    const int own = can_afford(j, bid->by, bid->price - help) ? bid->price - help : spice_of(j, bid->by);
    say(j, SAY(RULE_CARD_KARAMA_OVERBID,
               "{0} can pay {1} with neither spice nor a Karama, and [0:gives|give] all that {0:it} "
               "[0:has|have]",
               FACTION(bid->by), NUMBER(bid->price)));
    return (Bid){.by = bid->by, .price = (int16_t)(own + help), .ally_pays = (int16_t)help};
}

static bool pays_with_karama(Judgment *j, const Bid *bid, bool chosen)
{
    const bool forced =
        !chosen && !can_pay(j, bid) && lot_on_sale(j) == LOT_ROW && known_to_hold_karama(j, bid->by);
    if (!chosen && !forced)
        return false;
    require_karama_may_pay(j);
    const bool overbid = facts_of(j, bid->by)->spice_known && !can_pay(j, bid);
    if (overbid)
        say(j, privately(set_of(bid->by),
                         SAY(RULE_CARD_KARAMA_OVERBID, "{0} cannot pay {1} spice, and so must use a Karama",
                             FACTION(bid->by), NUMBER(bid->price))));
    const Say *why = SAY(RULES(RULE_CARD_KARAMA_PURCHASE, RULE_CARD_KARAMA),
                         "{0} [0:spends|spend] a Karama on the card, so nobody is paid", FACTION(bid->by));
    /* Bound to pay, the Bene Gesserit must try another card when one is stopped. */
    bool spent = spend_karama(j, bid->by, why);
    while (!spent && overbid && known_to_hold_karama(j, bid->by))
        spent = spend_karama(j, bid->by, why);
    if (!spent && !bid->price)
        prevent(j, NOTE("{0's} Karama is stopped, and the auction goes on", FACTION(bid->by)));
    if (spent)
        waive(j, rule_in_force(j, RULE_EMPEROR_PAYMENT));
    return spent;
}

static void hand_over(Judgment *j, Faction buyer)
{
    const Lot lot = lot_on_sale(j);
    const Card card = close_auction(j, AHEAD(RULE_BIDDING_PAYMENT));
    gain_card(j, buyer, card,
              SAY(RULE_BIDDING_PAYMENT, "{0} [0:takes|take] {1} into {0:its} hand", FACTION(buyer),
                  lot == LOT_CACHE ? CARD(card) : secret(set_of(buyer), CARD(card))));
    const bool extra_first = buyer == HARKONNEN && may_redraw(j, buyer, lot) &&
                             reading(j, RULING_REDRAW_EXTRA_CARD_ORDER) == READING_EXTRA_FIRST;
    if (extra_first)
        harkonnen_extra_card(j, buyer);
    redraw_purchase(j, buyer, card, lot);
    if (!extra_first)
        harkonnen_extra_card(j, buyer);
    if (lot == LOT_ROW)
        count_card_sold(j);
}

static void complete_purchase(Judgment *j, const Bid *bid, bool plays_karama)
{
    const Faction buyer = bid->by;
    const Arg card =
        lot_on_sale(j) == LOT_CACHE ? CARD(card_on_sale(j)) : secret(set_of(buyer), CARD(card_on_sale(j)));
    explain_room(j, buyer);
    bool covered = !plays_karama && emperor_must_cover(j, bid);
    if (!covered && pays_with_karama(j, bid, plays_karama)) {
        headline(j, NOTE("{0} [0:takes|take] {1} with a Karama", FACTION(buyer), card));
    } else {
        covered |= plays_karama && emperor_must_cover(j, bid);
        const Bid paid = covered || can_pay(j, bid) ? *bid : unpaid_bid(j, bid);
        headline(j, NOTE("{0} [0:buys|buy] {1} for {2} spice", FACTION(buyer), card, NUMBER(paid.price)));
        pay_price(j, paid, covered);
    }
    hand_over(j, buyer);
}

void sell_card(Judgment *j, const Bid *bid, bool plays_karama)
{
    stop_if_illegal(j);
    if (hand_is_full(j, bid->by)) {
        auction_again(j, SAY(RULE_BIDDING_HAND_LIMIT,
                             "{0's} hand has filled since {0:it} bid, so the card is auctioned again",
                             FACTION(bid->by)));
        return;
    }
    if (!richese_loses_purchase(j, bid->by))
        complete_purchase(j, bid, plays_karama);
    if (now(j)->this_phase.deal_waits)
        deal_row(j, 1);
    else
        check_end_of_bidding(j);
}

static int share_of(const Judgment *j, const Bid *bid, Faction faction)
{
    return faction == bid->by            ? bid->price - bid->ally_pays
           : allied(j, faction, bid->by) ? bid->ally_pays
                                         : 0;
}

/* Only one bid can win, so the spice needs to cover the largest share and not their sum. */
static int spice_pledged(Judgment *j, Faction faction)
{
    const Auction *sale = auction(j);
    const Faction leader = sale->highest.by;
    const bool backed = faction == leader && lot_on_sale(j) == LOT_ROW && known_to_hold_karama(j, leader);
    int most = leader && !backed ? share_of(j, &sale->highest, faction) : 0;
    for (int i = 0; i < sale->sealed_count; i++) {
        const int share = share_of(j, &sale->sealed[i], faction);
        most = share > most ? share : most;
    }
    return most;
}

void keep_bids_covered(Judgment *j)
{
    if (!before_action(j)->this_phase.auction_known || action_kind_info(current_action(j)->kind)->phase)
        return;
    EACH_PLAYER (faction, now(j)) {
        const int left = facts_of(j, faction)->spice;
        const int pledged = left < before_action(j)->factions[faction].spice ? spice_pledged(j, faction) : 0;
        require(j, can_afford(j, faction, pledged),
                SAY(RULE_BIDDING_STANDING_BID,
                    "{0} must keep {1} spice for a bid that still stands, and would have only {2}",
                    FACTION(faction), secret(set_of(faction), NUMBER(pledged)),
                    secret(set_of(faction), NUMBER(left))));
    }
}
