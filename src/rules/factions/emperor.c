/* The Emperor. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/revival/powers.h"
#include "rules/phases/revival/returns.h"

/* The Emperor is paid for the Treachery Cards that others buy. */

Faction card_payee(Judgment *j, Faction buyer, int price)
{
    const Faction emperor = player_of(now(j), EMPEROR);
    const Rule rule = rule_in_force(j, RULE_EMPEROR_PAYMENT);
    if (!playing(j, emperor)) {
        assume_absent(j, EMPEROR);
        return BANK;
    }
    if (buyer == emperor) {
        say(j, SAY(rule, "{0's} own purchases are paid to the Bank", FACTION(emperor)));
        return BANK;
    }
    if (advantage(j, emperor, rule))
        return emperor;
    occupier_after_karama(j, TERRITORY_KAITAIN, price);
    return BANK;
}

bool keeps_price(Judgment *j, Faction buyer, int price, Lot lot)
{
    const Rule rule = RULE_NEXUS_EMPEROR_SECRET_ALLY;
    if (!nexus_is_claimed(j, buyer, rule))
        return false;
    if (!lot)
        require(j, reading(j, RULING_EMPEROR_SECRET_ALLY_PURCHASES) == READING_ANY_PURCHASE,
                SAY(rule, "the Emperor Nexus Card covers only a card won at auction"));
    const Reading sale =
        lot && lot != LOT_ROW ? reading(j, RULING_EMPEROR_SECRET_ALLY_SELLER) : READING_SELLER_UNPAID;
    require(j, sale != READING_ROW_ONLY,
            SAY(rule, "the Emperor Nexus Card works only in the ordinary auction"));
    if (!nexus_played(j, buyer, rule))
        return false;
    const bool bank_pays = sale == READING_BANK_PAYS && buyer != RICHESE;
    say(j, SAY(rule, "{0} [0:shows|show] the {1} spice and [0:keeps|keep] it, so {2}", FACTION(buyer),
               NUMBER(price), WORDS(bank_pays ? "the Bank pays Richese" : "nobody is paid")));
    if (bank_pays) {
        Payment payment = {.way = WAY_BID};
        pay_part(j, &payment, BANK, RICHESE, price, UNDER(rule));
        homeworlds_take_cuts(j, &payment);
    }
    return true;
}

void pay_for_card(Judgment *j, Way way, Faction buyer, int price, Rule why)
{
    const Faction payee = card_payee(j, buyer, price);
    make_payment(j, way, buyer, payee, price, CITE(why, payee ? RULE_EMPEROR_PAYMENT : NO_RULE));
}

/* High Kaitain lets the Emperor pay to discard. */

enum { PRICE_A_CARD = 2 };

static List cards_to_discard(Judgment *j)
{
    const Answer *claim = claimed(j, EMPEROR, QUESTION_DISCARD);
    if (claim)
        return claim->terms.cards;
    const Say *text = SAY(RULE_HOMEWORLD_KAITAIN_HIGH,
                          "Kaitain is High: which cards does the Emperor discard, at 2 spice each?");
    if (!can_afford(j, EMPEROR, PRICE_A_CARD)) {
        feign_question(j, EMPEROR, QUESTION_DISCARD, text);
        return (List){0};
    }
    Ask *q = question(j, EMPEROR, QUESTION_DISCARD, text);
    offer_hand(j, q, EMPEROR);
    offer(q, REPLY_PASS);
    accept_any(q);
    return ask(q)->terms.cards;
}

void emperor_discards_on_kaitain(Judgment *j)
{
    const Rule rule = RULE_HOMEWORLD_KAITAIN_HIGH;
    if (!homeworld_in_play(j, TERRITORY_KAITAIN) ||
        (!facts_of(j, EMPEROR)->hand.count && !peek_claim(j, EMPEROR, QUESTION_DISCARD)))
        return;
    if (!homeworld_is_high(j, TERRITORY_KAITAIN)) {
        rule_out(j, EMPEROR, QUESTION_DISCARD, NO_FACTION,
                 SAY(rule, "the Emperor may pay to discard only while Kaitain is High"));
        return;
    }
    const List cards = cards_to_discard(j);
    if (!cards.count)
        return;
    make_payment(j, WAY_BANK_FEE, EMPEROR, BANK, PRICE_A_CARD * cards.count,
                 SAY(rule, "Kaitain is High, and the Emperor pays the Bank {0} spice to discard {1}",
                     NUMBER(PRICE_A_CARD * cards.count), CARDS(cards)));

    for (int i = 0; i < cards.count; i++)
        discard_unplayed(j, EMPEROR, cards.items[i], UNDER(rule));
}

/* The Emperor may give its ally spice. */

void emperor_gives_spice(Judgment *j, Faction by, Faction to, int amount)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_SPICE;
    if (!allied(j, by, to))
        refuse(j, SAY(RULES(RULE_DEALS_BRIBE, by == EMPEROR ? rule : NO_RULE),
                      "{0} and {1} are not allies, so spice passes between them only as a bribe", FACTION(by),
                      FACTION(to)));
    require(j, by == EMPEROR,
            SAY(RULES(RULE_ALLIANCE_SHARING, rule),
                "allies do not pool their spice: only the Emperor may give it"));
    require(j, amount > 0, SAY(rule, "a gift is at least 1 spice"));
    require_spice(j, by, amount, rule);
    stop_if_illegal(j);
    if (!advantage(j, EMPEROR, rule))
        prevent(j, NOTE("a Karama stops this gift, and the Emperor keeps the spice"));
    make_payment(
        j, WAY_GIFT, by, to, amount,
        SAY(rule, "the Emperor gives {0} spice to {1}; it is no bribe, and goes straight behind the shield",
            NUMBER(amount), FACTION(to)));
    headline(j, NOTE("the Emperor gives {0} {1} spice", FACTION(to), NUMBER(amount)));
}

/* The Emperor in the Revival phase: extra revivals for its ally, and its special Karama power. */

enum { EXTRAS_FOR_ALLY = 3, KARAMA_FORCES = 3 };

static int price_of_an_extra(Judgment *j, const Revival *revival)
{
    const bool halved = revival->by == TLEILAXU && revival->discount &&
                        group_size(revival->terms->extra_forces) &&
                        reading(j, RULING_EMPEROR_EXTRAS_FOR_TLEILAXU) == READING_HALF_PRICE;
    return halved ? half_rounded_up(USUAL_FORCE_PRICE) : USUAL_FORCE_PRICE;
}

int emperor_extras_cost(Judgment *j, const Revival *revival)
{
    return price_of_forces(revival->by, revival->terms->extra_forces, price_of_an_extra(j, revival));
}

void check_emperor_extras(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_REVIVAL;
    const int wanted = group_size(revival->terms->extra_forces);
    const int total = wanted + facts_of(j, revival->by)->this_turn.revived_by_emperor;
    if (!wanted ||
        !require(j, allied(j, revival->by, EMPEROR),
                 SAY(rule, "the Emperor pays for extra revivals only for its ally, which {0} [0:is|are] not",
                     FACTION(revival->by))))
        return;
    require(j, total <= EXTRAS_FOR_ALLY,
            SAY(rule, "the Emperor may pay for {0} extra revivals in a turn, and this would make {1}",
                NUMBER(EXTRAS_FOR_ALLY), NUMBER(total)));
    require_spice(j, EMPEROR, emperor_extras_cost(j, revival), rule);
}

void karama_on_emperor_extras(Judgment *j, const Revival *revival)
{
    if (group_size(revival->terms->extra_forces))
        advantage_required(j, EMPEROR, RULE_EMPEROR_ALLIANCE_REVIVAL);
}

void revive_emperor_extras(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_REVIVAL;
    const Faction by = revival->by;
    const Group extra = revival->terms->extra_forces;
    if (!group_size(extra))
        return;
    const bool cyborgs = by == IXIANS && extra.elite;
    revive_extra_forces(j, by, extra,
                        SAY(RULES(rule, cyborgs ? RULE_IXIANS_REVIVAL : NO_RULE),
                            "the Emperor has {1} revived beyond {0's} own limit, at {2} spice a force{3}",
                            FACTION(by), FORCES(by, extra), NUMBER(price_of_an_extra(j, revival)),
                            WORDS(cyborgs ? " (3 for a Cyborg)" : "")));
    TurnFacts *turn = turn_notes(j, by);
    turn->revived_by_emperor = (int16_t)(turn->revived_by_emperor + group_size(extra));
    Payment extras = {.way = WAY_REVIVAL, .by = EMPEROR};
    pay_for_revival(j, &extras, revival->payee, emperor_extras_cost(j, revival), rule);
    close_payment(j, &extras);
}

static bool names_something(const Terms *terms)
{
    return group_size(terms->forces) || terms->leader;
}

static void revive_by_karama(Judgment *j, const Terms *wanted)
{
    const Rule rule = RULE_EMPEROR_SPECIAL_KARAMA;
    const FreeReturn offer = {EMPEROR, wanted, rule, "with its special Karama power", KARAMA_FORCES};
    if (wanted->price_known || wanted->free_forces_known || group_size(wanted->extra_forces))
        bad_case(j, NULL, NOTE("the Emperor's special Karama power takes only `forces` or a `leader`"),
                 "make the ordinary revival a separate action");
    check_free_return(j, &offer);
    if (!special_karama(j, EMPEROR, rule))
        prevent(j, NOTE("the Emperor's Karama is stopped, and nothing is revived"));
    make_free_return(j, &offer);
}

/* A claim that names its own forces or leader comes on top of the ordinary revival in the action. */
bool emperor_revives_by_karama(Judgment *j, const Terms *terms)
{
    const Answer *claim = terms->by == EMPEROR ? peek_claim(j, EMPEROR, QUESTION_SPECIAL_KARAMA) : NULL;
    if (!claim)
        return false;
    if (!claim->word && !names_something(&claim->terms))
        bad_case(j, &claim->terms,
                 NOTE("the Emperor's special Karama power takes only `forces` or a `leader`"),
                 "name one of them, or answer `use`");
    revive_by_karama(j, names_something(&claim->terms) ? &claim->terms : terms);
    return !names_something(&claim->terms);
}

void play_emperor_karama(Judgment *j, const Terms *terms)
{
    const Answer *claim = peek_claim(j, EMPEROR, QUESTION_SPECIAL_KARAMA);
    if (claim && names_something(&claim->terms) && names_something(terms))
        bad_case(j, NULL, NOTE("both the action and the choice say what the Emperor revives"),
                 "say it in one of them");
    emperor_revives_by_karama(j, terms);
}

/* Sardaukar in battle. */

enum { POSING_SARDAUKAR = 5 };

static void pose_as_sardaukar(Levy *levy)
{
    const Rule rule = RULE_NEXUS_EMPEROR_CUNNING;
    Army *army = &levy->army;
    if (!levy_cunning(levy, rule))
        return;
    if (!is_preview(levy)) {
        require(
            levy->j, advanced(levy->j),
            SAY(RULES(rule, RULE_NEXUS_ROLE, RULE_TURN_ADVANCED_GAME),
                "the Emperor's Cunning does nothing in the Basic game, where Sardaukar are ordinary forces"));
        require(levy->j, !army->special.count, SAY(rule, "the Emperor has real Sardaukar in this battle"));
        require(levy->j,
                army->ordinary.count >= POSING_SARDAUKAR ||
                    reading(levy->j, RULING_EMPEROR_CUNNING_FEWER) == READING_UP_TO_FIVE,
                SAY(rule, "the Emperor's Cunning needs {0} forces in the battle", NUMBER(POSING_SARDAUKAR)));
    }
    army->posing = true;
    army->special.count = least(POSING_SARDAUKAR, army->ordinary.count);
    army->ordinary.count -= army->special.count;
    explain_strength(levy, SAY(rule, "{0} of the Emperor's ordinary forces [0:fights|fight] as Sardaukar",
                               NUMBER(army->special.count)));
}

static bool sardaukar_count_double(const Levy *levy)
{
    Judgment *j = levy->j;
    const Side *foe = levy->side->foe;
    if (foe->faction == FREMEN || foe->owner == FREMEN) {
        explain_strength(levy, SAY(RULE_EMPEROR_SARDAUKAR_AGAINST_FREMEN,
                                   "against the Fremen, Sardaukar are ordinary forces"));
        return false;
    }
    if (occupier_of(j, TERRITORY_SALUSA_SECUNDUS)) {
        explain_strength(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_OCCUPIED,
                                   "Salusa Secundus is occupied, so Sardaukar are ordinary forces"));
        return false;
    }
    if (!is_preview(levy) && betrayed(j, RULE_NEXUS_EMPEROR_BETRAYAL, true)) {
        explain_strength(levy,
                         SAY(RULE_NEXUS_EMPEROR_BETRAYAL, "Sardaukar are ordinary forces in this battle"));
        return false;
    }
    return levy_advantage(levy, RULE_EMPEROR_SARDAUKAR);
}

void raise_sardaukar(Levy *levy)
{
    Rank *sardaukar = &levy->army.special;
    pose_as_sardaukar(levy);
    if (!sardaukar->count || !advanced(levy->j))
        return;
    if (sardaukar_count_double(levy)) {
        double_strength(sardaukar);
        explain_strength(levy, SAY(RULE_EMPEROR_SARDAUKAR, "each Sardaukar counts as two forces"));
    }
    const bool high = homeworld_is_high(levy->j, TERRITORY_SALUSA_SECUNDUS);
    if (high && levy->army.posing && reading(levy->j, RULING_EMPEROR_CUNNING_SALUSA) == READING_SUPPORTED) {
        explain_strength(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_HIGH,
                                   "High Salusa Secundus spares only real Sardaukar their spice"));
    } else if (high) {
        needs_no_spice(sardaukar);
        explain_strength(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_HIGH,
                                   "Salusa Secundus is High, so Sardaukar need no spice"));
    } else if (homeworld_in_play(levy->j, TERRITORY_SALUSA_SECUNDUS)) {
        explain_strength(levy, SAY(RULE_HOMEWORLD_SALUSA_SECUNDUS_HIGH,
                                   "Salusa Secundus is not High, so Sardaukar need spice as usual"));
    }
}
