/* Juice of Sapho, played to go first or last. Its use as aggressor is part of a battle. */
#include "rules/phases/battle/stages.h"
#include "rules/phases/bidding/bidding.h"
#include "rules/phases/bidding/powers.h"
#include "rules/phases/movement/turns.h"

/* Juice of Sapho on an auction, a vote or Extortion, claimed with the choice `WHO.turn_order`. */

static List moved(List order, Faction faction, bool to_last)
{
    if (!faction || !list_remove(&order, faction))
        return order;
    List result = {0};
    if (!to_last)
        list_append(&result, faction);
    for (int i = 0; i < order.count; i++)
        list_append(&result, order.items[i]);
    if (to_last)
        list_append(&result, faction);
    return result;
}

List order_after_sapho(const Judgment *j, List order)
{
    const PhaseFacts *phase = &now(j)->this_phase;
    return moved(moved(order, phase->bids_first, false), phase->bids_last, true);
}

static void drink(Judgment *j, Faction faction, bool to_last, const char *span)
{
    discard(j, faction, CARD_JUICE_OF_SAPHO,
            SAY(RULE_CARD_JUICE_OF_SAPHO, "{0} [0:plays|play] Juice of Sapho to go {1} {2}", FACTION(faction),
                WORDS(to_last ? "last" : "first"), WORDS(span)));
}

void sapho_for_bidding_phase(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const Answer *claim = claimed(j, faction, QUESTION_TURN_ORDER);
        if (!claim)
            continue;
        const bool to_last = claim->word == REPLY_LAST;
        drink(j, faction, to_last, "in each auction of this phase");
        *(to_last ? &PHASE_NOTE(j, bids_last) : &PHASE_NOTE(j, bids_first)) = faction;
    }
}

List sapho_reorders(Judgment *j, List order, const char *span)
{
    EACH_IN_SET (faction, set_from_list(&order)) {
        const Answer *claim = claimed(j, faction, QUESTION_TURN_ORDER);
        if (!claim)
            continue;
        drink(j, faction, claim->word == REPLY_LAST, span);
        order = moved(order, faction, claim->word == REPLY_LAST);
    }
    return order;
}

void sapho_for_truthtrance(Judgment *j, Faction asker)
{
    const Answer *claim = claimed(j, asker, QUESTION_TURN_ORDER);
    if (!claim)
        return;
    require(j, reading(j, RULING_SAPHO_TRUTHTRANCE) == READING_ALLOWED,
            SAY(RULES(RULE_CARD_JUICE_OF_SAPHO, RULE_CARD_TRUTHTRANCE),
                "Truthtrances played together go in storm order, which Juice of Sapho cannot change"));
    assume(j, claim, NOTE("another faction plays a Truthtrance at the same moment"));
    drink(j, asker, claim->word == REPLY_LAST, "of those who play a Truthtrance");
}

static bool is_too_late_to_bid(Judgment *j, Faction faction, bool to_last)
{
    const AuctionStyle style = style_of_sale(j);
    if (style == STYLE_SILENT || !bids_are_being_made(j))
        return false;
    if (list_has(&auction(j)->spoken, faction) || auction(j)->highest.by == faction)
        return true;
    return !(style == STYLE_ONCE_AROUND && to_last) &&
           reading(j, RULING_SAPHO_UNDER_WAY) == READING_AT_THE_START;
}

/* In an ordinary auction the round begins behind the highest bidder, who must stay at its head. */
static List reordered_bidders(Judgment *j, Faction faction, bool to_last)
{
    List order = auction(j)->order;
    const Faction leader = style_of_sale(j) == STYLE_ORDINARY ? auction(j)->highest.by : NO_FACTION;
    for (int ahead = list_index(&order, leader); ahead > 0; ahead--)
        order = moved(order, order.items[0], true);
    return moved(moved(order, faction, to_last), leader, false);
}

void sapho_for_auction(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const Answer *claim = claimed(j, faction, QUESTION_TURN_ORDER);
        if (!claim)
            continue;
        const bool to_last = claim->word == REPLY_LAST;
        require(j, !is_too_late_to_bid(j, faction, to_last),
                SAY(RULE_CARD_JUICE_OF_SAPHO, "it is too late for {0} to change the order of this auction",
                    FACTION(faction)));
        const Reading span =
            style_of_sale(j) == STYLE_ORDINARY ? reading(j, RULING_SAPHO_BIDDING_SPAN) : READING_ONE_CARD;
        drink(j, faction, to_last,
              span == READING_ONE_CARD    ? "in this auction"
              : span == READING_ONE_ROUND ? "in the first round of this auction"
                                          : "in each auction of this phase");
        if (span == READING_WHOLE_PHASE)
            *(to_last ? &PHASE_NOTE(j, bids_last) : &PHASE_NOTE(j, bids_first)) = faction;
        if (span == READING_ONE_ROUND)
            PHASE_NOTE(j, auction.later_order) = auction(j)->order;
        PHASE_NOTE(j, auction.order) = reordered_bidders(j, faction, to_last);
    }
}

static void sapho_in_battles(Judgment *j, Faction by, bool goes_last)
{
    const Rule rule = RULE_CARD_JUICE_OF_SAPHO;
    const Arg when = WORDS(goes_last ? "last" : "first");
    require(j, set_has(combatants(j), by),
            SAY(rule, "{0} [0:has|have] no battle left to fight", FACTION(by)));
    discard(j, by, CARD_JUICE_OF_SAPHO,
            SAY(rule, "{0} [0:plays|play] Juice of Sapho to come {1} in the order of battles", FACTION(by),
                when));
    PhaseFacts *phase = &amend(j, UNDER(rule))->this_phase;
    phase->fights_first = goes_last ? NO_FACTION : by;
    phase->fights_last = goes_last ? by : NO_FACTION;
    give_battle_turn(j, next_to_fight(j));
    headline(j, NOTE("{0} [0:fights|fight] {1} in this Battle phase", FACTION(by), when));
}

static bool stands_in_the_way(Judgment *j, Faction other, Faction faction, bool goes_last)
{
    const bool finished = list_has(&now(j)->this_phase.finished, other);
    if (other == faction && finished)
        return true;
    if ((goes_last && other != faction) || !(finished || has_begun_turn(j, other)))
        return false;
    const Reading when = reading(j, RULING_SAPHO_UNDER_WAY);
    return finished ? when == READING_AT_THE_START : when != READING_MID_TURN;
}

static void sapho_in_movement(Judgment *j, Faction faction, bool goes_last)
{
    const Rule rule = RULE_CARD_JUICE_OF_SAPHO;
    EACH_PLAYER (other, now(j)) {
        require(j, !stands_in_the_way(j, other, faction, goes_last),
                SAY(rule, "{0} [0:has|have] already acted in this phase", FACTION(other)));
    }
    const Say *step = SAY(rule, "{0} [0:plays|play] Juice of Sapho to ship and move {1}", FACTION(faction),
                          WORDS(goes_last ? "last" : "first"));
    discard(j, faction, CARD_JUICE_OF_SAPHO, step);
    headline(j, step);
    const Faction due = whose_turn_to_ship(j);
    PhaseFacts *phase = &amend(j, UNDER(RULE_SHIPMENT_ORDER))->this_phase;
    *(goes_last ? &phase->going_last : &phase->going_first) = faction;
    if (!goes_last || !due || due == faction)
        phase->acting = goes_last ? next_to_ship(j, 0) : faction;
}

void play_juice_of_sapho(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CARD_JUICE_OF_SAPHO;
    const Phase phase = current_phase(j);
    require_card(j, terms->by, CARD_JUICE_OF_SAPHO, rule);
    if (!phase)
        bad_case(j, &now(j)->phase,
                 NOTE("Juice of Sapho changes the order of one phase, and the case does not say which"),
                 "state `phase`");
    if (phase != PHASE_SHIPMENT_AND_MOVEMENT && phase != PHASE_BATTLE)
        refuse(j, SAY(rule,
                      "in {0} the card is not played on its own: claim it with a choice on the action whose "
                      "order it changes",
                      PHASE(phase)));
    Ask *q =
        question(j, terms->by, QUESTION_TURN_ORDER,
                 SAY(rule, "[0:does|do] {0} go first or last in {1}?", FACTION(terms->by), PHASE(phase)));
    offer(q, REPLY_FIRST);
    offer(q, REPLY_LAST);
    (phase == PHASE_BATTLE ? sapho_in_battles : sapho_in_movement)(j, terms->by, ask(q)->word == REPLY_LAST);
}
