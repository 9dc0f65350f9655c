/* CHOAM, but for the effects of its Worthless Cards. */
#include "rules/factions/choam/parts.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/charity/powers.h"
#include "rules/phases/mentat_pause/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/turn/end_phase.h"

/* CHOAM's Inflation token. */

static Inflation token(const Judgment *j)
{
    return facts_of(j, CHOAM)->inflation;
}

static Arg side_named(Inflation side)
{
    return NAMED(VOCABULARY_INFLATION, side);
}

void judge_inflation(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_INFLATION;
    if (terms->inflation == INFLATION_SPENT)
        bad_case(j, &terms->inflation, NOTE("the token has no side `spent`"), "write `double` or `cancel`");
    require(j, terms->by == CHOAM, SAY(rule, "only CHOAM has an Inflation token"));
    require(j, !token(j), SAY(rule, "the Inflation token is played once in a game, and it has been"));
    stop_if_illegal(j);
    advantage_required(j, CHOAM, rule);
    amend(j, SAY(rule, "CHOAM puts its Inflation token into play with {0} showing",
                 side_named(terms->inflation)))
        ->factions[CHOAM]
        .inflation = terms->inflation;
    headline(j, NOTE("CHOAM plays Inflation, and the next Charity is {0}",
                     WORDS(terms->inflation == INFLATION_DOUBLE ? "doubled" : "cancelled")));
}

void inflation_turns_over(Judgment *j)
{
    const Rule rule = RULE_CHOAM_INFLATION;
    if (!token(j) || token(j) == INFLATION_SPENT)
        return;
    const bool leaves = facts_of(j, CHOAM)->inflation_turned;
    const Inflation other = token(j) == INFLATION_DOUBLE ? INFLATION_CANCEL : INFLATION_DOUBLE;
    FactionFacts *choam =
        &amend(j, leaves ? SAY(rule, "the Inflation token has shown both sides, and leaves the game")
                         : SAY(rule, "the Inflation token turns over to {0}", side_named(other)))
             ->factions[CHOAM];
    choam->inflation = leaves ? INFLATION_SPENT : other;
    choam->inflation_turned = !leaves;
}

void require_charity_is_paid(Judgment *j)
{
    require(
        j, token(j) != INFLATION_CANCEL,
        SAY(RULE_CHOAM_INFLATION_CHARITY, "Inflation shows Cancel, so nobody receives Charity this turn"));
}

void require_bribes_are_allowed(Judgment *j)
{
    require(j, token(j) != INFLATION_DOUBLE,
            SAY(RULE_CHOAM_INFLATION_BRIBES, "no bribe may be paid while Inflation shows Double"));
}

int inflated(Judgment *j, int usual)
{
    if (token(j) != INFLATION_DOUBLE)
        return usual;
    say(j, SAY(RULE_CHOAM_INFLATION_CHARITY, "Inflation shows Double, so {0} spice becomes {1}",
               NUMBER(usual), NUMBER(2 * usual)));
    return 2 * usual;
}

/* CHOAM's income, out of which it pays everyone's Charity. */

enum { INCOME_A_FACTION = 2 };

bool choam_income(Judgment *j)
{
    const Rule rule = RULE_CHOAM_CHARITY;
    if (!playing(j, CHOAM))
        return false;
    if (facts_of(j, CHOAM)->inflation == INFLATION_CANCEL) {
        say(j,
            SAY(RULES(RULE_CHOAM_INFLATION_CHARITY, rule), "Inflation shows Cancel, so CHOAM has no income"));
        waive(j, rule);
        return false;
    }
    if (!advantage(j, CHOAM, rule))
        return false;
    const int factions = set_size(players_of(now(j)));
    assume_no_other_players(j);
    const int each = inflated(j, INCOME_A_FACTION);
    pay(j, BANK, CHOAM, each * factions,
        SAY(rule, "the Bank pays CHOAM {0} spice: {1} a faction, in a game of {2}", NUMBER(each * factions),
            NUMBER(each), NUMBER(factions)));
    return true;
}

int choam_pays_charity(Judgment *j, Faction claimant, int *due)
{
    const Rule rule = RULE_CHOAM_CHARITY;
    if (!playing(j, CHOAM) || claimant == CHOAM || !advantage(j, CHOAM, rule))
        return 0;
    const int claim = *due, paid = can_afford(j, CHOAM, claim) ? claim : facts_of(j, CHOAM)->spice;
    if (paid < claim && reading(j, RULING_CHOAM_CHARITY_SHORTFALL) == READING_NOBODY_PAYS)
        *due = paid;
    make_payment(j, WAY_CHARITY, CHOAM, claimant, paid,
                 paid == claim
                     ? SAY(rule, "CHOAM pays the {0} spice out of its own", NUMBER(paid))
                     : SAY(rule, "CHOAM has only {0} spice to pay it with, and {1} makes up the rest",
                           NUMBER(paid), WORDS(*due == claim ? "the Bank" : "nobody")));
    return paid;
}

/* CHOAM turns cards into spice, and trades them with its ally. */

enum { WORTHLESS_PRICE = 2, DUPLICATE_PRICE = 3, SPECIAL_KARAMA_PRICE = 3 };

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

bool tupile_bars_cashing(Judgment *j, Faction faction, Card card)
{
    return faction == CHOAM && is_worthless(card) && homeworld_is_high(j, TERRITORY_TUPILE);
}

void check_choam_may_cash(Judgment *j, const Spending *spending)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    const Card card = spending->card;
    if (spending->by != CHOAM)
        return;
    if ((phase->unsellable.count || phase->unusable.count) && binds(j, spending->way, CHECK_SALE_STOPPED))
        require_beyond_karama(j, card, &phase->unsellable, RULE_CHOAM_CARD_SALES);
    if (tupile_bars_cashing(j, CHOAM, card) && binds(j, spending->way, CHECK_HIGH_TUPILE))
        violate(j, SAY(RULE_HOMEWORLD_TUPILE_HIGH, "Tupile is High, so CHOAM cannot turn {0} into spice",
                       CARD(card)));
}

static void check_sale(Judgment *j, Card card, int sold)
{
    const Rule rule = RULE_CHOAM_CARD_SALES;
    declare_card(j, &(Spending){.way = WAY_SALE, .by = CHOAM, .card = card});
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
    spend_card(j, &(Spending){.way = WAY_SALE, .by = CHOAM, .card = card, .declared = true},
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
        refuse(j, SAY(rule, "a trade is one card each way, so it needs both a card given and a card taken"));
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
        spend_card(j, &(Spending){.way = WAY_CHOAM_KARAMA, .by = CHOAM, .card = cards.items[i]}, CITE(rule));
    pay(j, BANK, CHOAM, earned,
        SAY(rule, "the Bank pays CHOAM {0} spice, {1} a card; the Karama spent earns nothing", NUMBER(earned),
            NUMBER(SPECIAL_KARAMA_PRICE)));
    headline(j, NOTE("CHOAM's special Karama turns {0} [0:card|cards] into {1} spice", NUMBER(cards.count),
                     NUMBER(earned)));
}

/* CHOAM's share in battles: support for its ally, its income, and the Auditor. */

void choam_supports_ally(Judgment *j, Side *side)
{
    const Rule rule = RULE_CHOAM_ALLY_SUPPORT;
    if (allied(j, side->faction, CHOAM) && now(j)->game == GAME_ADVANCED && battle_advantage(j, CHOAM, rule))
        side->ally_support = side->plan->ally_pays;
}

static int spice_from_others(const Side *side)
{
    return side->faction == CHOAM ? 0 : side->plan->spice - side->ally_support;
}

void choam_support_income(Judgment *j, const Battle *battle, Payment support[2])
{
    const Rule rule = RULE_CHOAM_SUPPORT_INCOME;
    const int first = spice_from_others(&battle->sides[0]), second = spice_from_others(&battle->sides[1]);
    if (!playing(j, CHOAM) || first + second == 0)
        return;
    if (battle->sides[0].caller || battle->sides[1].caller) {
        say(j, SAY(rule, "a traitor was revealed, so CHOAM gets none of the support spice"));
        waive(j, rule);
        return;
    }
    if (!advantage(j, CHOAM, rule))
        return;
    const bool pooled =
        first % 2 && second % 2 && reading(j, RULING_CHOAM_SUPPORT_ROUNDING) == READING_WHOLE_BATTLE;
    const int income = pooled ? (first + second) / 2 : first / 2 + second / 2;
    hand_on(
        j, &support[0], BANK, CHOAM, income - second / 2,
        SAY(rule,
            first && second && !pooled
                ? "CHOAM takes half of the {1} and of the {2} spice paid for support, each rounded down: {0}"
                : "CHOAM takes half of the {3} spice paid for support, rounded down: {0}",
            NUMBER(income), NUMBER(first), NUMBER(second), NUMBER(first + second)));
    hand_on(j, &support[1], BANK, CHOAM, second / 2, UNDER(rule));
}

/* How many cards the Auditor may see; if none, says why. */
enum { FULL_AUDIT = 2 };

static int audit_size(Judgment *j, const Side *side)
{
    const Rule rule = RULE_CHOAM_AUDIT;
    if (side->foe->caller && reading(j, RULING_AUDITOR_TRAITOR) == READING_NO_AUDIT) {
        prohibit(j, CHOAM, QUESTION_AUDIT, SAY(rule, "the Auditor was a traitor, and makes no audit"));
        return 0;
    }
    const int cards = count_unplayed(j, side->foe, side->leader_died ? 1 : FULL_AUDIT);
    if (!cards)
        decline(j, CHOAM, QUESTION_AUDIT, NO_FACTION,
                SAY(rule, "{0} [0:has|have] no unplayed card to audit", FACTION(side->foe->faction)));
    return cards;
}

static bool buys_off_audit(Judgment *j, Faction audited, int fee, Rule rule)
{
    const Say *text =
        SAY(rule, "[0:does|do] {0} pay {1} spice to call off the audit?", FACTION(audited), NUMBER(fee));
    if (can_afford(j, audited, fee))
        return wishes(j, audited, QUESTION_AUDIT_FEE, NO_FACTION, REPLY_PAY, text);
    feign_question(j, audited, QUESTION_AUDIT_FEE, text);
    return false;
}

bool audit_awaits_capture(Judgment *j, const Battle *battle)
{
    /* It matters only if Harkonnen is short of spice, but citing it only then would tell a view so. */
    return battle->winner && battle->winner->faction == HARKONNEN &&
           battle->loser->leader == LEADER_AUDITOR &&
           reading(j, RULING_AUDIT_BEFORE_CAPTURE) == READING_CAPTURE_FIRST;
}

void choam_audit(Judgment *j, Battle *battle)
{
    const Rule rule = RULE_CHOAM_AUDIT;
    const Side *side = side_led_by(battle, CHOAM);
    if (!side || side->leader != LEADER_AUDITOR)
        return;
    const Faction audited = side->foe->faction;
    const int cards = audit_size(j, side);
    if (!cards || stopped_unasked(j, CHOAM, rule, CHOAM, QUESTION_AUDIT) ||
        !wishes(j, CHOAM, QUESTION_AUDIT, NO_FACTION, REPLY_USE,
                SAY(rule, "does CHOAM audit {0} of {1's} cards?", NUMBER(cards), FACTION(audited)))) {
        waive(j, rule);
        moot(j, audited, QUESTION_AUDIT_FEE);
    } else if (!advantage(j, CHOAM, rule)) {
        moot(j, audited, QUESTION_AUDIT_FEE);
    } else if (buys_off_audit(j, audited, cards, rule)) {
        make_payment(j, WAY_BUYING_OFF, audited, CHOAM, cards,
                     SAY(rule, "{0} [0:pays|pay] CHOAM {1} spice, and there is no audit", FACTION(audited),
                         NUMBER(cards)));
    } else {
        show_unplayed(j, side->foe, CHOAM, cards, rule);
    }
}

void choam_secret_ally(Judgment *j, const Battle *battle)
{
    const Rule rule = RULE_NEXUS_CHOAM_SECRET_ALLY;
    if (battle->winner && nexus_played(j, battle->winner->faction, rule))
        show_unplayed(j, battle->loser, battle->winner->faction, 1, rule);
}

/* The Auditor may come back however few of CHOAM's leaders are dead. */
bool revives_auditor(Judgment *j, Revival *revival)
{
    if (revival->terms->leader != LEADER_AUDITOR)
        return false;
    require_in_play(j, RULE_CHOAM_AUDITOR);
    const int deaths = deaths_of(j, LEADER_AUDITOR);
    bool ahead = false;
    EACH_OF_FIVE (leader, CHOAM) {
        ahead |= deaths > 1 && deaths_of(j, leader) < deaths;
    }
    require(j, !ahead || reading(j, RULING_AUDITOR_SECOND_DEATH) == READING_ANY_TURN,
            SAY(RULES(RULE_CHOAM_AUDITOR, RULE_REVIVAL_CYCLE),
                "the Auditor has died {0} times, and waits until CHOAM's other leaders have too",
                NUMBER(deaths)));
    revival->leader_rule = RULE_CHOAM_AUDITOR;
    return true;
}

/* The CHOAM Nexus Card as a Betrayal: CHOAM loses a card at random. */

void play_choam_betrayal(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_NEXUS_CHOAM_BETRAYAL;
    require(j, holds_any(j, CHOAM), SAY(rule, "CHOAM has no card to lose"));
    nexus_required(j, terms->by, rule);
    const Card card = random_card(j, CHOAM, SAY(rule, "which card does CHOAM lose at random?"));
    discard_unplayed(j, CHOAM, card,
                     SAY(rule, "CHOAM discards {0}, picked at random, and gets no spice for it", CARD(card)));
    headline(j, NOTE("{0} [0:makes|make] CHOAM discard {1}", FACTION(terms->by), CARD(card)));
}
