/* CHOAM turns cards into spice, and trades them with its ally. */
#include "rules/common/hands.h"
#include "rules/factions/choam/worthless.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/phases/bidding/row.h"
#include "rules/rules.h"

enum { WORTHLESS_PRICE = 2, DUPLICATE_PRICE = 3, SPECIAL_KARAMA_PRICE = 3 };

static bool is_worthless(Card card)
{
    return card_info(card)->category == CATEGORY_WORTHLESS;
}

static bool holds_copies(Judgment *j, Card card, int copies)
{
    const FactionFacts *choam = facts_of(j, CHOAM);
    const int seen = list_copies(&choam->hand, card);
    if (card_info(card)->stand_in || card_copies(card) < copies)
        return false;
    if (seen >= copies || (choam->hand_known && seen + list_copies(&choam->hand, CARD_UNKNOWN) < copies))
        return seen >= copies;
    assume(j, &choam->hand, NOTE("CHOAM holds {0} copies of {1:name}", NUMBER(copies), CARD(card)));
    return true;
}

static void check_sale(Judgment *j, Card card, int sold)
{
    const Rule rule = RULE_CHOAM_CARD_SALES;
    require_beyond_karama(j, card, &now(j)->this_phase.unsellable, rule);
    if (!is_worthless(card)) {
        require(j, holds_copies(j, card, sold + 1),
                SAY(rule,
                    "{0} is not Worthless, so CHOAM may sell it only by showing another of the very same "
                    "card, which it keeps",
                    CARD(card)));
        return;
    }
    require_card(j, CHOAM, card, rule);
    require(j, card_info(card)->stand_in || sold <= card_copies(card),
            SAY(rule, "the game has only one {0:name}", CARD(card)));
    require(j, !homeworld_is_high(j, TERRITORY_TUPILE),
            SAY(RULE_HOMEWORLD_TUPILE_HIGH, "Tupile is High, so CHOAM cannot sell {0}", CARD(card)));
}

/* Gives the spice earned: none if a Karama stops the sale. */
static int sell_one(Judgment *j, Card card)
{
    const Rule rule = RULE_CHOAM_CARD_SALES;
    if (list_has(&now(j)->this_phase.unsellable, card))
        return 0;
    if (!advantage(j, CHOAM, rule)) {
        list_include(&amend(j, SAY(rule, "CHOAM keeps {0}, and cannot sell it in this phase", CARD(card)))
                          ->this_phase.unsellable,
                     card);
        return 0;
    }
    const int price = is_worthless(card) ? WORTHLESS_PRICE : DUPLICATE_PRICE;
    discard_unplayed(j, CHOAM, card,
                     SAY(rule, "CHOAM discards {0}, {1}, for {2} spice from the Bank", CARD(card),
                         WORDS(is_worthless(card) ? "a Worthless Card" : "a duplicate"), NUMBER(price)));
    pay(j, BANK, CHOAM, price, UNDER(rule));
    return price;
}

void judge_sell(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_CARD_SALES;
    const List *cards = &terms->cards;
    if (terms->by != CHOAM)
        refuse(j, SAY(RULES(rule, RULE_CARD_PLAY), "only CHOAM may discard cards for spice"));
    if (!cards->count)
        bad_case(j, cards, NOTE("no card is named for sale"), NULL);
    for (int i = 0; i < cards->count; i++)
        if (list_index(cards, cards->items[i]) == i)
            check_sale(j, cards->items[i], list_copies(cards, cards->items[i]));
    require_end_of_phase(j, rule);
    stop_if_illegal(j);
    int earned = 0;
    for (int i = 0; i < cards->count; i++) {
        const int price = sell_one(j, cards->items[i]);
        earned += price;
        if (!price && i + 1 < cards->count && reading(j, RULING_CHOAM_KARAMA_REACH) == READING_WHOLE_PHASE) {
            say(j, SAY(rule, "the Karama stops the rest of CHOAM's sales too"));
            break;
        }
    }
    if (!earned)
        prevent(j, NOTE("a Karama stops CHOAM's sale"));
    headline(j, NOTE("CHOAM sells cards for {0} spice", NUMBER(earned)));
}

void judge_trade(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_ALLY_TRADE;
    const Faction by = terms->by;
    const Faction partner = ally(j, by);
    if (!partner || (by != CHOAM && partner != CHOAM))
        refuse(j, SAY(RULES(rule, RULE_CARD_PLAY), "only CHOAM and its ally may trade cards"));
    if (!terms->gives || !terms->takes)
        refuse(j, SAY(rule, "a trade is one card each way, so it needs both `gives` and `takes`"));
    require(j, !facts_of(j, CHOAM)->this_turn.traded,
            SAY(rule, "CHOAM and its ally have already traded this turn"));
    require_card(j, by, terms->gives, rule);
    require_card(j, partner, terms->takes, rule);
    require_end_of_phase(j, rule);
    stop_if_illegal(j);
    if (!advantage(j, CHOAM, rule))
        prevent(j, NOTE("a Karama stops the trade, and each keeps its card"));
    give_card(j, by, partner, terms->gives, CITE(rule));
    give_card(j, partner, by, terms->takes, CITE(rule));
    amend(j, UNDER(rule))->factions[CHOAM].this_turn.traded = true;
    headline(j, NOTE("{0} and {1} swap a card each", FACTION(by), FACTION(partner)));
}

static List cards_to_cash(Judgment *j, const Terms *claim)
{
    const Rule rule = RULE_CHOAM_SPECIAL_KARAMA;
    if (claim->cards.count)
        return claim->cards;
    if (claim->must_discard.count)
        return claim->must_discard;
    if (claim->card)
        return (List){1, {claim->card}};
    if (!holds_any(j, CHOAM))
        refuse(j, SAY(rule, "CHOAM has no other card to discard"));
    Ask *q =
        question(j, CHOAM, QUESTION_DISCARD, SAY(rule, "which cards does CHOAM discard, for 3 spice each?"));
    offer_hand(j, q, CHOAM);
    if (facts_of(j, CHOAM)->hand.count)
        offer_terms(q, &(Terms){.cards = facts_of(j, CHOAM)->hand});
    accept_any(q);
    return ask(q)->terms.cards;
}

void play_choam_special_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_SPECIAL_KARAMA;
    const List cards = cards_to_cash(j, &special_karama_required(j, terms->by, rule)->terms);
    const int earned = SPECIAL_KARAMA_PRICE * cards.count;
    for (int i = 0; i < cards.count; i++)
        discard_unplayed(j, CHOAM, cards.items[i], CITE(rule));
    pay(j, BANK, CHOAM, earned,
        SAY(rule, "the Bank pays CHOAM {0} spice, {1} a card; the Karama spent earns nothing", NUMBER(earned),
            NUMBER(SPECIAL_KARAMA_PRICE)));
    headline(j, NOTE("CHOAM's special Karama turns {0} [0:card|cards] into {1} spice", NUMBER(cards.count),
                     NUMBER(earned)));
}
