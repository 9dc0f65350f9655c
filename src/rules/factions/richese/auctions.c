/* Richese's cards, and its auctions. */
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/setup/powers.h"
#include "rules/rules.h"

/* The Richese cache. */

enum { SPECIAL_KARAMA_PRICE = 3 };

static bool may_be_in_cache(const Judgment *j, Card card)
{
    const FactionFacts *richese = facts_of(j, RICHESE);
    if (richese->cache_known)
        return list_has(&richese->cache, card);
    return card_info(card)->richese_copies && !card_is_located(j, card);
}

/* An unknown cache is assumed to hold a card. */
static bool cache_has_cards(Judgment *j)
{
    const FactionFacts *richese = facts_of(j, RICHESE);
    if (!richese->cache_known)
        assume(j, &richese->cache,
               routine(NOTE("the Richese cache is not empty, and holds any card taken from it")));
    EACH_ID (card, VOCABULARY_CARD) {
        if (may_be_in_cache(j, card))
            return true;
    }
    return false;
}

static Card pick_from_cache(Judgment *j, Faction picker, Rule why)
{
    Ask *q = question(j, picker, QUESTION_CACHE_CARD,
                      SAY(why, "which card of the cache [0:does|do] {0} pick?", FACTION(picker)));
    EACH_ID (card, VOCABULARY_CARD) {
        if (may_be_in_cache(j, card))
            offer_value(q, (int)card);
    }
    return ask(q)->terms.card;
}

/* Takes a card out, which the caller must put somewhere: the one `named`, or else the one that `picker`
 * picks. */
static Card take_from_cache(Judgment *j, Faction picker, Card named, Rule why)
{
    if (!cache_has_cards(j))
        refuse(j, SAY(RULES(RULE_RICHESE_CACHE, why), "the Richese cache is empty"));
    const Card card = named && named != CARD_UNKNOWN ? named : pick_from_cache(j, picker, why);
    require(j, may_be_in_cache(j, card),
            SAY(RULES(RULE_RICHESE_CACHE, why), "{0} is not in the Richese cache", CARD(card)));
    list_remove(&amend(j, AHEAD(RULE_RICHESE_CACHE))->factions[RICHESE].cache, card);
    return card;
}

static void discard_purchase(Judgment *j, Card card)
{
    const Rule rule = RULE_NEXUS_RICHESE_BETRAYAL;
    gain_card(j, RICHESE, card, UNDER(rule));
    discard_unplayed(
        j, RICHESE, card,
        SAY(rule, "{0} is discarded instead of being bought, and Richese pays nothing", CARD(card)));
    headline(j, NOTE("a Nexus Card has {0} discarded before Richese can buy it", CARD(card)));
}

static bool secret_purchase_is_betrayed(Judgment *j, Card named)
{
    const Rule rule = RULE_NEXUS_RICHESE_BETRAYAL;
    if (!nexus_betrayal(j, rule))
        return false;
    if (reading(j, RULING_RICHESE_BETRAYAL_SPECIAL_KARAMA) == READING_AUCTIONS_ONLY)
        refuse(j, SAY(rule, "this Betrayal stops a purchase at auction, and not one by the special Karama"));
    discard_purchase(j, take_from_cache(j, RICHESE, named, RULE_RICHESE_SPECIAL_KARAMA));
    return true;
}

void play_richese_special_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_RICHESE_SPECIAL_KARAMA;
    require_spice(j, terms->by, SPECIAL_KARAMA_PRICE, rule);
    require_room_to_exchange(j, terms->by, rule);
    const Answer *answer = special_karama_required(j, RICHESE, rule);
    if (secret_purchase_is_betrayed(j, answer->terms.card))
        return;
    const bool to_emperor =
        playing(j, EMPEROR) && reading(j, RULING_RICHESE_SPECIAL_KARAMA_PAYEE) == READING_EMPEROR;
    const Faction payee = to_emperor ? card_payee(j, RICHESE, SPECIAL_KARAMA_PRICE) : BANK;
    if (!keeps_price(j, RICHESE, SPECIAL_KARAMA_PRICE, NO_LOT))
        make_payment(j, WAY_CACHE_CARD, RICHESE, payee, SPECIAL_KARAMA_PRICE, CITE(rule));
    const Card card = take_from_cache(j, RICHESE, answer->terms.card, rule);
    const Arg unseen = secret(set_of(RICHESE), CARD(card));
    gain_card(
        j, RICHESE, card,
        SAY(RULES(rule, RULE_RICHESE_CACHE), "Richese takes {0} from its cache without showing it", unseen));
    headline(j, NOTE("Richese spends a Karama and {0} spice to take {1} from its cache",
                     NUMBER(SPECIAL_KARAMA_PRICE), unseen));
    if (current_phase(j) == PHASE_BIDDING)
        redraw_purchase(j, RICHESE, card, LOT_CACHE);
}

void fill_cache(Judgment *j)
{
    FactionFacts *facts =
        &amend(j, SAY(RULE_RICHESE_CACHE, "Richese keeps its ten cards in a cache, apart from its hand"))
             ->factions[RICHESE];
    facts->cache_known = true;
    EACH_ID (card, VOCABULARY_CARD) {
        if (card_info(card)->richese_copies)
            list_add(&facts->cache, card);
    }
}

/* Richese may give its ally one of its own cards. */

void richese_gives_card(Judgment *j, Faction by, Faction to, Card card)
{
    const Rule rule = RULE_RICHESE_ALLY_GIFT;
    if (by != RICHESE)
        refuse(j, SAY(RULES(RULE_CARD_PLAY, allied(j, by, to) ? RULE_ALLIANCE_SHARING : NO_RULE),
                      "Treachery Cards cannot be given away at will"));
    const bool in_cache = list_has(&facts_of(j, by)->cache, card);
    require(j, allied(j, by, to), SAY(rule, "Richese may give cards only to its ally"));
    require(j, card == CARD_UNKNOWN || card_info(card)->richese_copies,
            SAY(rule, "{0} is not one of the Richese cards", CARD(card)));
    require(j, !in_cache,
            SAY(RULES(rule, RULE_RICHESE_CACHE), "Richese's {0:name} is still in the cache", CARD(card)));
    if (!in_cache)
        require_card(j, by, card, rule);
    require_hand_room(j, to, rule);
    require(j,
            !now(j)->this_phase.auction_known || reading(j, RULING_GIFT_DURING_AUCTION) == READING_ANY_TIME,
            SAY(rule, "the gift must wait until the card that is up has been sold"));
    stop_if_illegal(j);
    if (card_copies(card) != 1)
        assume(j, &facts_of(j, by)->hand, NOTE("the card given is one that came from the cache"));
    if (!advantage(j, RICHESE, rule))
        prevent(j, NOTE("a Karama stops this gift, and Richese keeps the card"));
    give_card(j, by, to, card, CITE(rule));
    headline(j, NOTE("Richese gives {0} to {1}", secret(set_of(by) | set_of(to), CARD(card)), FACTION(to)));
}

/* What Richese sells: a card of its cache each turn, and perhaps one from its hand. */

bool richese_opens_black_market(Judgment *j)
{
    const Rule rule = RULE_RICHESE_BLACK_MARKET;
    if (!peek_claim(j, RICHESE, QUESTION_BLACK_MARKET) && !facts_of(j, RICHESE)->hand.count)
        return false;
    if (!applies(j, rule)) {
        rule_out(j, RICHESE, QUESTION_BLACK_MARKET, NO_FACTION,
                 SAY(rule, "the Black Market belongs to the Advanced game"));
        return false;
    }
    Ask *q = question(j, RICHESE, QUESTION_BLACK_MARKET,
                      SAY(rule, "does Richese offer a card from its hand on the Black Market?"));
    offer_hand(j, q, RICHESE);
    offer(q, REPLY_PASS);
    const Answer *answer = ask(q);
    if (answer->word == REPLY_PASS)
        waive(j, rule);
    if (answer->word == REPLY_PASS || !advantage(j, RICHESE, rule))
        return false;
    open_auction(j, LOT_BLACK_MARKET, &answer->terms);
    PHASE_NOTE(j, deal_waits) = true;
    return true;
}

static bool row_stays_short(Judgment *j)
{
    const bool is_short = reading(j, RULING_CACHE_AUCTION_REPLACED) == READING_ONE_SHORT;
    say(j, SAY(RULE_RICHESE_AUCTION, is_short ? "the ordinary auction is one card short all the same"
                                              : "the ordinary auction has its full number of cards"));
    return is_short;
}

bool richese_announces_auction(Judgment *j)
{
    const Rule rule = RULE_RICHESE_AUCTION;
    if (!playing(j, RICHESE))
        return false;
    if (!cache_has_cards(j)) {
        decline(j, RICHESE, QUESTION_CACHE_AUCTION, NO_FACTION, SAY(rule, "the Richese cache is empty"));
        return row_stays_short(j);
    }
    if (!advantage(j, RICHESE, rule)) {
        moot(j, RICHESE, QUESTION_CACHE_AUCTION);
        return row_stays_short(j);
    }
    if (is_awaited(j, RICHESE, QUESTION_CACHE_AUCTION)) {
        Ask *q = question(j, RICHESE, QUESTION_CACHE_AUCTION,
                          SAY(rule, "does Richese auction the card from its cache first or last?"));
        offer_value(q, CACHE_FIRST);
        offer_value(q, CACHE_LAST);
        ask(q);
    }
    const Answer *announced = claimed(j, RICHESE, QUESTION_CACHE_AUCTION);
    const CacheTiming timing = announced ? announced->terms.cache_timing : CACHE_FIRST_OR_LAST;
    amend(j, SAY(rule, "Richese will auction a card from its cache {0}, in place of one from the deck",
                 WORDS(timing == CACHE_FIRST  ? "first"
                       : timing == CACHE_LAST ? "last"
                                              : "first or last")))
        ->this_phase.cache_auction = timing;
    return true;
}

void require_cache_can_wait(Judgment *j)
{
    require(j, phase_facts(j)->cache_auction != CACHE_FIRST,
            SAY(RULE_RICHESE_AUCTION, "Richese announced that the card from its cache comes first"));
}

void bring_up_from_cache(Judgment *j, Card named)
{
    const Rule rule = RULE_RICHESE_AUCTION;
    const PhaseFacts *phase = phase_facts(j);
    const bool row_waits = phase->cards_left || phase->row.count;
    require(j, !phase->cache_sold,
            SAY(rule, "Richese auctions one card from its cache in a turn, and has done so"));
    require(j, !row_waits || (!phase->row_begun && phase->cache_auction != CACHE_LAST),
            SAY(rule, "the cache card comes last now, and the ordinary auction is not over"));
    stop_if_illegal(j);
    if (!phase->cache_auction)
        advantage_required(j, RICHESE, rule);
    const Faction occupier = occupier_of(j, TERRITORY_RICHESE);
    const Card card = take_from_cache(j, occupier ? occupier : RICHESE, named, rule);
    put_up(j, LOT_CACHE, card,
           occupier
               ? SAY(RULES(RULE_HOMEWORLD_RICHESE_OCCUPIED, rule),
                     "{0} [0:occupies|occupy] Richese, and [0:picks|pick] {1} from the cache for auction",
                     FACTION(occupier), CARD(card))
               : SAY(RULES(rule, RULE_RICHESE_CACHE), "Richese shows {0} from its cache, for auction",
                     CARD(card)));
    PHASE_NOTE(j, cache_auction) = NO_CACHE_TIMING;
    PHASE_NOTE(j, cache_sold) = true;
}

void bring_up_from_hand(Judgment *j, Card named)
{
    const Rule rule = RULE_RICHESE_BLACK_MARKET;
    const PhaseFacts *phase = phase_facts(j);
    const Card card = named ? named : CARD_UNKNOWN;
    require_in_play(j, rule);
    require(j, !phase->black_market_held,
            SAY(rule, "Richese has already offered a card from its hand this turn"));
    require(j, phase->black_market_held || (!phase->cards_left_known && !is_past(j, MOMENT_BIDDING_DEAL)),
            SAY(rule, "the Black Market comes before the cards are dealt, and is chosen as Bidding begins"));
    if (!named && facts_of(j, RICHESE)->hand.count && !known_to_hold(j, RICHESE, card))
        bad_case(j, NULL, NOTE("Richese's hand is known, so the card that it sells must be named"),
                 "add `card: CARD`");
    require_card(j, RICHESE, card, rule);
    stop_if_illegal(j);
    advantage_required(j, RICHESE, rule);
    remove_card(
        j, RICHESE, card,
        SAY(rule, "Richese offers {0} from its hand, face down", secret(set_of(RICHESE), CARD(card))));
    put_up(j, LOT_BLACK_MARKET, card, UNDER(rule));
    PHASE_NOTE(j, black_market_held) = true;
}

AuctionStyle richese_picks_style(Judgment *j, const Terms *terms)
{
    const bool from_cache = lot_on_sale(j) == LOT_CACHE;
    const Rule rule = from_cache ? RULE_RICHESE_AUCTION : RULE_RICHESE_BLACK_MARKET;
    if (from_cache && terms->auction_style == STYLE_ORDINARY)
        refuse(j, SAY(rule, "a cache card is sold by a Once Around or a Silent auction"));
    if (terms->auction_style)
        return terms->auction_style;
    Ask *q = question(j, RICHESE, QUESTION_AUCTION_STYLE,
                      SAY(rule, "by which kind of auction does Richese sell the card?"));
    if (!from_cache)
        offer_value(q, STYLE_ORDINARY);
    offer_value(q, STYLE_ONCE_AROUND);
    offer_value(q, STYLE_SILENT);
    return ask(q)->terms.auction_style;
}

static Rotation pick_direction(Judgment *j)
{
    Ask *q =
        question(j, RICHESE, QUESTION_DIRECTION,
                 SAY(RULE_RICHESE_AUCTION_ONCE_AROUND,
                     "which way round the table does the bidding go? Storm order runs counterclockwise"));
    offer_value(q, ROTATION_COUNTERCLOCKWISE);
    offer_value(q, ROTATION_CLOCKWISE);
    return ask(q)->terms.rotation;
}

List once_around_order(Judgment *j, const List *storm_order, const Terms *terms)
{
    const int count = storm_order->count;
    const Rotation rotation = terms->rotation ? terms->rotation
                              : count > 2     ? pick_direction(j)
                                              : ROTATION_CLOCKWISE;
    const int step = rotation == ROTATION_CLOCKWISE ? count - 1 : 1;
    const int richese = list_index(storm_order, RICHESE);
    List order = {0};
    for (int i = 1; i <= count; i++)
        list_append(&order, storm_order->items[(richese + i * step) % count]);
    return order;
}

bool richese_lets_bid(Judgment *j, Faction bidder)
{
    return bidder != RICHESE || lot_on_sale(j) != LOT_BLACK_MARKET ||
           reading(j, RULING_BLACK_MARKET_OWN_BID) == READING_MAY_BID;
}

static bool karama_stops_richese_income(Judgment *j)
{
    const Rule rule = RULE_RICHESE_AUCTION_PAYMENT;
    if (is_cancelled(j, RICHESE, rule))
        return !advantage(j, RICHESE, rule);
    return karama_is_aimed_at(j, rule) && reading(j, RULING_RICHESE_INCOME_KARAMA) == READING_CANCELABLE &&
           karama_stops(j, RICHESE, rule);
}

void pay_richese(Judgment *j, const Bid *bid)
{
    const Rule rule = RULE_RICHESE_AUCTION_PAYMENT;
    if (nexus_betrayal(j, RULE_NEXUS_RICHESE_BETRAYAL)) {
        pay_bid(j, bid, BANK, RULE_NEXUS_RICHESE_BETRAYAL);
        return;
    }
    Bid received = *bid;
    if (bid->ally_pays && allied(j, bid->by, RICHESE) &&
        reading(j, RULING_RICHESE_FUNDS_ALLY) == READING_TO_EMPEROR) {
        received = (Bid){.by = bid->by, .price = (int16_t)(bid->price - bid->ally_pays)};
        say(j, SAY(RULES(rule, RULE_BIDDING_ALLY_PAYS),
                   "Richese puts {0} spice toward its ally's bid, and cannot pay itself",
                   NUMBER(bid->ally_pays)));
        pay_for_card(j, WAY_BID, RICHESE, bid->ally_pays, rule);
    }
    pay_bid(j, &received, karama_stops_richese_income(j) ? BANK : RICHESE, rule);
}

bool richese_loses_purchase(Judgment *j, Faction buyer)
{
    const Rule rule = RULE_NEXUS_RICHESE_BETRAYAL;
    const Lot lot = lot_on_sale(j);
    const Card card = card_on_sale(j);
    if (buyer != RICHESE || (lot != LOT_CACHE && card != CARD_UNKNOWN && !card_info(card)->richese_copies))
        return false;
    /* Played on the Emperor's ally, an unstated Nexus Card is more likely the Emperor's. */
    if (!betrayed(j, rule, lot == LOT_CACHE || !allied(j, RICHESE, EMPEROR)))
        return false;
    if (lot != LOT_CACHE && reading(j, RULING_RICHESE_BETRAYAL_FACE_DOWN) == READING_CACHE_ONLY)
        refuse(j, SAY(rule, "this Betrayal stops a purchase from the cache, and not of a face-down card"));
    if (card == CARD_UNKNOWN)
        assume(j, &auction(j)->card, NOTE("the card on sale is a Richese card"));
    discard_purchase(j, close_auction(j, UNDER(rule)));
    if (lot == LOT_ROW)
        count_card_sold(j);
    return true;
}

static bool keeps_unsold(Judgment *j, Card card)
{
    const Rule rule = RULE_RICHESE_AUCTION_UNSOLD;
    Ask *q = question(
        j, RICHESE, QUESTION_UNSOLD,
        SAY(rule, "nobody has bid on {0}: does Richese keep it, or remove it from the game?", CARD(card)));
    if (hand_is_full(j, RICHESE))
        forbid(
            q, REPLY_KEEP,
            SAY(RULES(rule, RULE_BIDDING_HAND_LIMIT), "Richese's hand is full, so the card must be removed"));
    else
        offer(q, REPLY_KEEP);
    offer(q, REPLY_REMOVE);
    return ask(q)->word == REPLY_KEEP;
}

void richese_card_unsold(Judgment *j)
{
    const Rule rule = RULE_RICHESE_AUCTION_UNSOLD;
    const bool own = lot_on_sale(j) == LOT_BLACK_MARKET;
    const Card card = close_auction(j, AHEAD(own ? RULE_RICHESE_BLACK_MARKET : rule));
    if (own) {
        gain_card(j, RICHESE, card,
                  SAY(RULE_RICHESE_BLACK_MARKET, "nobody has bid, so Richese keeps its card"));
        headline(j, NOTE("Richese keeps its card"));
        discard_to_limit(j, RICHESE, RULE_BIDDING_HAND_LIMIT);
    } else if (keeps_unsold(j, card)) {
        gain_card(j, RICHESE, card,
                  SAY(rule, "nobody has bid, and Richese takes {0} for nothing", CARD(card)));
        headline(j, NOTE("Richese takes {0} for nothing", CARD(card)));
    } else {
        list_add(&amend(j, SAY(rule, "nobody has bid, and Richese removes {0} from the game", CARD(card)))
                      ->decks.treachery_removed,
                 card);
        headline(j, NOTE("{0} leaves the game unsold", CARD(card)));
    }
}

/* Bids on what Richese sells: sealed ones, and no Karama. */

void seal_bid(Judgment *j, const Bid *bid)
{
    const Say *step = SAY(RULE_RICHESE_AUCTION_SILENT, "{0} secretly [0:bids|bid] {1} spice",
                          FACTION(bid->by), secret(set_of(bid->by), NUMBER(bid->price)));
    Auction *sale = &amend(j, step)->this_phase.auction;
    if (sale->sealed_count == COUNT_OF(sale->sealed))
        bad_case(j, sale->sealed, NOTE("there are more sealed bids than factions"), NULL);
    sale->sealed[sale->sealed_count++] = *bid;
    list_include(&sale->spoken, bid->by);
    headline(j, step);
}

/* The highest sealed bid; of equal ones, the earliest in the order of bidding. */
Bid open_sealed_bids(Judgment *j)
{
    const Rule rule = RULE_RICHESE_AUCTION_SILENT;
    const Auction *sale = auction(j);
    Bid best = {0};
    bool tied = false;
    for (int turn = 0; turn < sale->order.count; turn++) {
        for (const Bid *bid = sale->sealed; bid < sale->sealed + sale->sealed_count; bid++) {
            if (bid->by != sale->order.items[turn])
                continue;
            say(j, SAY(rule, "{0} [0:shows|show] a bid of {1}", FACTION(bid->by), NUMBER(bid->price)));
            tied = bid->price == best.price || (tied && bid->price < best.price);
            if (bid->price > best.price)
                best = *bid;
        }
    }
    if (best.by && tied)
        say(j, SAY(rule, "of those who bid {0}, {1} [1:is|are] the earliest in order", NUMBER(best.price),
                   FACTION(best.by)));
    return best;
}

void require_karama_may_back(Judgment *j, Faction holder)
{
    Say *why = SAY(RULE_RICHESE_AUCTION_NO_KARAMA,
                   "a Karama can neither take a card that Richese sells nor back a bid on one");
    if (lot_on_sale(j) != LOT_ROW)
        violate(j, holder ? privately(set_of(holder), why) : why);
}

void require_karama_may_pay(Judgment *j)
{
    if (lot_on_sale(j) != LOT_ROW)
        refuse(j, SAY(RULE_RICHESE_AUCTION_NO_KARAMA, "a Karama cannot pay for a card that Richese sells"));
}
