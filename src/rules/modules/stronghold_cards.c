/* Stronghold Cards. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/mentat_pause/victory.h"
#include "rules/phases/turn/powers.h"

enum { ARRAKEEN_SUPPORT = 2 };

/* Who holds each Stronghold Card for the coming turn. */

static void claim(Judgment *j, StrongholdCard card)
{
    const Rule rule = RULE_STRONGHOLD_CARDS_CLAIM;
    const Territory stronghold = stronghold_card_info(card)->territory;
    const Faction controller = controller_of(j, stronghold);
    EACH_PLAYER (holder, now(j)) {
        if (holder != controller && list_has(&facts_of(j, holder)->stronghold_cards, card))
            list_remove(
                &amend(j, SAY(rule, "{0} no longer [0:controls|control] {1}, and [0:gives|give] up its card",
                              FACTION(holder), TERRITORY(stronghold)))
                     ->factions[holder]
                     .stronghold_cards,
                card);
    }
    if (controller)
        list_include(
            &amend(j, SAY(rule, "{0} [0:controls|control] {1}, and [0:holds|hold] its card for the next turn",
                          FACTION(controller), TERRITORY(stronghold)))
                 ->factions[controller]
                 .stronghold_cards,
            card);
}

void claim_stronghold_cards(Judgment *j)
{
    if (!applies(j, RULE_STRONGHOLD_CARDS_CLAIM))
        return;
    EACH_ID (card, VOCABULARY_STRONGHOLD_CARD) {
        claim(j, card);
    }
}

/* What Stronghold Cards do in a battle. */

enum { SPICE_PER_WORTHLESS_CARD = 2 };

static bool may_borrow(Judgment *j, Faction holder, StrongholdCard card)
{
    const bool has_card = list_has(&facts_of(j, holder)->stronghold_cards, card);
    const bool controls = controller_of(j, stronghold_card_info(card)->territory) == holder;
    if (has_card == controls)
        return has_card;
    return reading(j, RULING_MOBILE_STRONGHOLD_CARD_COPY) == READING_CARDS_HELD ? has_card : controls;
}

static StrongholdCard borrow(Judgment *j, Faction holder)
{
    const Rule rule = RULE_STRONGHOLD_CARDS_HIDDEN_MOBILE_STRONGHOLD;
    Ask *q =
        question(j, holder, QUESTION_BORROW,
                 SAY(rule, "which other stronghold's advantage [0:does|do] {0} borrow?", FACTION(holder)));
    EACH_ID (card, VOCABULARY_STRONGHOLD_CARD) {
        if (card != STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD && may_borrow(j, holder, card))
            offer_value(q, card);
        else
            forbid_value(q, card,
                         SAY(rule, "{0} cannot borrow the advantage of {1}", FACTION(holder),
                             TERRITORY(stronghold_card_info(card)->territory)));
    }
    offer(q, REPLY_PASS);
    const StrongholdCard card = ask(q)->terms.stronghold_card;
    if (card)
        say(j, SAY(rule, "{0} [0:borrows|borrow] the advantage of {1} for this battle", FACTION(holder),
                   TERRITORY(stronghold_card_info(card)->territory)));
    return card;
}

int paid_by_bank(const Side *side, int support)
{
    return side->stronghold == STRONGHOLD_CARD_ARRAKEEN ? least(ARRAKEEN_SUPPORT, support) : 0;
}

void claim_stronghold_advantage(Judgment *j, const Battle *battle, Side *side)
{
    EACH_ID (card, VOCABULARY_STRONGHOLD_CARD) {
        if (stronghold_card_info(card)->territory != battle->territory)
            continue;
        if (side->partner && list_has(&facts_of(j, side->partner)->stronghold_cards, card))
            say(j,
                SAY(RULE_STRONGHOLD_CARDS_USE, "{0's} Stronghold Card does nothing while {0:its} ally fights",
                    FACTION(side->partner)));
        if (!list_has(&facts_of(j, side->faction)->stronghold_cards, card))
            continue;
        say(j, SAY(RULE_STRONGHOLD_CARDS_USE, "{0} [0:holds|hold] this stronghold's card",
                   FACTION(side->faction)));
        side->stronghold = card == STRONGHOLD_CARD_HIDDEN_MOBILE_STRONGHOLD ? borrow(j, side->faction) : card;
    }
    side->bank_support = paid_by_bank(side, side->plan->spice);
}

bool carthag_stops_poison(Judgment *j, const Side *side)
{
    if (side->stronghold != STRONGHOLD_CARD_CARTHAG || !has_attack(side->stops, ATTACK_PROJECTILE) ||
        (is_poisonous(side->attacks) && weapon_counts_by_attack(j, side)))
        return false;
    return stops_of(side->defense) || reading(j, RULING_CARTHAG_DIPLOMAT_COPY) == READING_IMPROVED;
}

static void sietch_tabr_income(Judgment *j, const Side *side)
{
    const Side *foe = side->foe;
    const bool with_ecaz = foe->ecaz_half && reading(j, RULING_SIETCH_TABR_CARD_ECAZ) == READING_WITH_ECAZ;
    const int dial = foe->plan->dial + (with_ecaz ? foe->ecaz_half * WHOLE : 0);
    pay(j, BANK, side->faction, dial / WHOLE,
        SAY(RULE_STRONGHOLD_CARDS_SIETCH_TABR,
            "the Sietch Tabr card pays {0} {1} spice for the beaten dial of {2}", FACTION(side->faction),
            NUMBER(dial / WHOLE), HALVES(dial)));
}

static void tueks_sietch_income(Judgment *j, const Battle *battle, const Side *side)
{
    const Rule rule = RULE_STRONGHOLD_CARDS_TUEKS_SIETCH;
    int cards = 0;
    for (int i = 0; i < side->cards.count; i++)
        cards += is_worthless(side->cards.items[i]);
    if (!cards)
        return;
    if (battle->ending == ENDING_TWO_TRAITORS &&
        reading(j, RULING_TUEKS_CARD_TWO_TRAITORS) == READING_DOES_NOT_PAY)
        say(j, SAY(rule, "with two traitors, the Tuek's Sietch card pays nothing"));
    else
        pay(j, BANK, side->faction, cards * SPICE_PER_WORTHLESS_CARD,
            SAY(rule, "the Tuek's Sietch card pays {0} {1} spice for {2} Worthless [2:Card|Cards]",
                FACTION(side->faction), NUMBER(cards * SPICE_PER_WORTHLESS_CARD), NUMBER(cards)));
}

void stronghold_income(Judgment *j, const Battle *battle, const Side *side)
{
    if (side->stronghold == STRONGHOLD_CARD_SIETCH_TABR && side == battle->winner)
        sietch_tabr_income(j, side);
    if (side->stronghold == STRONGHOLD_CARD_TUEKS_SIETCH)
        tueks_sietch_income(j, battle, side);
}
