/* What becomes of the cards that were played. */
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

bool winner_may_keep(Judgment *j, const Side *side, Card card)
{
    const CardInfo *info = card_info(card);
    if (list_has(&side->spent, card))
        return false;
    if (info->winner_keeps == WINNER_KEEPS_FALSE && info->richese_copies)
        return reading(j, RULING_RICHESE_BATTLE_CARDS_KEPT) == READING_KEPT;
    return info->winner_keeps == WINNER_KEEPS_TRUE || info->winner_keeps == WINNER_KEEPS_IF_UNUSED;
}

/* Playing these is their whole use, where a weapon must strike to be used up. */
static bool is_used_by_playing(Card card)
{
    return card == CARD_CHEAP_HERO || card_info(card)->category == CATEGORY_SPECIAL;
}

bool caller_may_keep(Judgment *j, Card card)
{
    if (!is_used_by_playing(card))
        return true;
    const Reading fate = reading(j, RULING_TRAITOR_SINGLE_USE_CARDS);
    return fate == READING_KEPT || (fate == READING_HERO_DISCARDED && card != CARD_CHEAP_HERO);
}

bool victor_may_keep(Judgment *j, const Side *side, Card card)
{
    return won_by_traitor(side) ? caller_may_keep(j, card) : winner_may_keep(j, side, card);
}

static void discard_played(Judgment *j, const Side *side, const List *cards, const Say *why)
{
    if (!cards->count)
        return;
    amend(j, why);
    for (int i = 0; i < cards->count; i++)
        spend_card(
            j,
            &(Spending){.way = WAY_BATTLE_CARD,
                        .by = side->faction,
                        .card = cards->items[i],
                        .as_weapon = cards->items[i] == side->weapon,
                        .copied_poison = cards->items[i] == CARD_MIRROR_WEAPON && is_poisonous(side->attacks),
                        .ecaz_before_losses = side->ecaz_before_losses},
            UNDER(why->rules[0]));
}

/* Takes out of `cards` those that Moritani has decided on. */
static void obey_moritani(Judgment *j, Side *side, List *cards, const CardOrders *orders)
{
    const Rule rule = RULE_MORITANI_SPECIAL_KARAMA;
    for (int i = 0; i < orders->discard.count; i++)
        list_remove(cards, orders->discard.items[i]);
    for (int i = 0; i < orders->keep.count; i++)
        list_remove(cards, orders->keep.items[i]);
    discard_played(
        j, side, &orders->discard,
        SAY(rule, "Moritani makes {0} discard {1}", FACTION(side->faction), CARDS(orders->discard)));
    side->kept = orders->keep;
    if (orders->keep.count)
        say(j, SAY(rule, "Moritani makes {0} keep {1}", FACTION(side->faction), CARDS(orders->keep)));
}

/* An answer that names a card which was not played can only be for a hand that the battle leaves too large.
 */
static bool names_only_played_cards(Judgment *j, const Side *side)
{
    const Answer *answer = peek_claim(j, side->faction, QUESTION_DISCARD);
    List played = side->cards;
    for (int i = 0; answer && i < answer->terms.cards.count; i++) {
        const Card named = answer->terms.cards.items[i];
        if (list_remove(&played, matching_card(&played, named)))
            continue;
        rule_out(j, side->faction, QUESTION_DISCARD, NO_FACTION,
                 SAY(RULE_BATTLE_DISCARDS, "{0} cannot discard {1}, which was not in {0:its} plan",
                     FACTION(side->faction), CARD(named)));
        return false;
    }
    return true;
}

/* A case names its discards or keeps all. A live game asks, if there is a card that could be kept. */
static const Answer *discards_named(Judgment *j, const Side *side)
{
    List keepable = {0};
    for (int i = 0; is_live(j) && i < side->cards.count; i++)
        if (victor_may_keep(j, side, side->cards.items[i]))
            list_add(&keepable, side->cards.items[i]);
    if (!names_only_played_cards(j, side) && !keepable.count)
        return NULL;
    if (!keepable.count)
        return claimed(j, side->faction, QUESTION_DISCARD);
    Ask *q = question(j, side->faction, QUESTION_DISCARD,
                      SAY(RULE_BATTLE_DISCARDS,
                          "as the winner, [0:does|do] {0} discard any of {1}? `pass` keeps all",
                          FACTION(side->faction), CARDS(keepable)));
    offer_each(q, keepable.items, keepable.count);
    offer_terms(q, &(Terms){.cards = keepable});
    offer(q, REPLY_PASS);
    return ask(q);
}

static List chosen_discards(Judgment *j, const Side *side, const CardOrders *orders)
{
    const Answer *answer = discards_named(j, side);
    List played = side->cards, chosen = {0};
    for (int i = 0; answer && i < answer->terms.cards.count; i++) {
        const Card named = answer->terms.cards.items[i], card = matching_card(&played, named);
        list_remove(&played, card);
        require(j, !list_has(&orders->keep, card),
                SAY(RULE_MORITANI_SPECIAL_KARAMA, "Moritani has made {0} keep {1}", FACTION(side->faction),
                    CARD(named)));
        list_add(&chosen, card);
    }
    stop_if_illegal(j);
    return chosen;
}

static void winner_settles(Judgment *j, Side *side, const List *cards, List chosen)
{
    const Arg who = FACTION(side->faction);
    List dropped = {0}, kept = {0};
    for (int i = 0; i < cards->count; i++) {
        const Card card = cards->items[i];
        const bool wanted = !list_remove(&chosen, card);
        if (wanted && !victor_may_keep(j, side, card))
            discard_played(j, side, &(List){1, {card}},
                           SAY(RULES(is_worthless(card) ? RULE_SKILL_DIPLOMAT : battle_rule_of(card),
                                     RULE_BATTLE_DISCARDS),
                               "{0} must discard {1}, even as the winner", who, CARD(card)));
        else
            list_append(wanted ? &kept : &dropped, card);
        list_remove(&side->spent, card); /* of two alike, only one was used up */
    }
    discard_played(
        j, side, &dropped,
        routine(SAY(RULE_BATTLE_DISCARDS, "{0} [0:chooses|choose] to discard {1}", who, CARDS(dropped))));
    if (kept.count)
        say(j, routine(SAY(RULES(RULE_BATTLE_DISCARDS, won_by_traitor(side) ? RULE_BATTLE_TRAITOR : NO_RULE),
                           "{0} [0:keeps|keep] {1}", who, CARDS(kept))));
    for (int i = 0; i < kept.count; i++) {
        list_add(&side->kept, kept.items[i]);
        if (card_info(kept.items[i])->winner_keeps != WINNER_KEEPS_TRUE)
            say(j, UNDER(battle_rule_of(kept.items[i])));
    }
}

static void loser_settles(Judgment *j, const Battle *battle, Side *side, List cards)
{
    const Card saved = card_saved_by_moritani(j, battle, side);
    if (list_remove(&cards, saved))
        list_add(&side->kept, saved);
    discard_played(j, side, &cards,
                   routine(SAY(RULE_BATTLE_DISCARDS, "{0} [0:discards|discard] {1}", FACTION(side->faction),
                               CARDS(cards))));
}

void settle_cards(Judgment *j, Battle *battle)
{
    const CardOrders by_moritani = moritani_special_karama(j, battle), none = {0};
    EACH_SIDE (side, battle) {
        const CardOrders *orders = side->foe->faction == MORITANI ? &by_moritani : &none;
        List cards = side->cards;
        obey_moritani(j, side, &cards, orders);
        if (side != battle->winner) {
            loser_settles(j, battle, side, cards);
            continue;
        }
        rule_out(j, side->faction, QUESTION_KEEP, NO_FACTION,
                 SAY(RULE_MORITANI_ALLIANCE, "{0} won, and only a loser names a card to keep",
                     FACTION(side->faction)));
        winner_settles(j, side, &cards, chosen_discards(j, side, orders));
    }
}

static List unplayed(const Judgment *j, const Side *side)
{
    List hand = facts_of(j, side->faction)->hand;
    for (int i = 0; i < side->kept.count; i++) {
        const Card entry = matching_card(&hand, side->kept.items[i]);
        list_remove(&hand, entry ? entry : CARD_UNKNOWN);
    }
    return hand;
}

int count_unplayed(Judgment *j, const Side *side, int count)
{
    const FactionFacts *facts = facts_of(j, side->faction);
    if (facts->hand_known)
        return least(count, unplayed(j, side).count);
    assume(j, &facts->hand,
           NOTE("{0} [0:holds|hold] at least {1} [1:card|cards] that {0:it} did not play",
                FACTION(side->faction), NUMBER(count)));
    return count;
}

static Card draw_unplayed(Judgment *j, const Side *side, const List *hand, Faction viewer, Rule rule)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_CARD,
                      privately(set_of(viewer) | set_of(side->faction),
                                SAY(rule, "which of {0's} unplayed cards [1:does|do] {1} see?",
                                    FACTION(side->faction), FACTION(viewer))));
    offer_each(q, hand->items, hand->count);
    for (int i = 0; i < side->cards.count; i++)
        if (hand->count && !list_has(hand, side->cards.items[i]) && !list_has(hand, CARD_UNKNOWN))
            forbid_value(q, side->cards.items[i],
                         SAY(rule, "{0} was played in the battle, and is left out of the draw",
                             CARD(side->cards.items[i])));
    if (!hand->count)
        offer_value(q, CARD_UNKNOWN);
    if ((!hand->count || list_has(hand, CARD_UNKNOWN)) && peek_claim(j, NO_FACTION, QUESTION_CHANCE_CARD))
        accept_any(q);
    return ask(q)->terms.card;
}

void show_unplayed(Judgment *j, const Side *side, Faction viewer, int count, Rule rule)
{
    List hand = unplayed(j, side), seen = {0};
    count = count_unplayed(j, side, count);
    if (count == hand.count)
        seen = hand;
    while (seen.count < count) {
        const Card card = draw_unplayed(j, side, &hand, viewer, rule);
        if (!list_remove(&hand, card))
            list_remove(&hand, CARD_UNKNOWN);
        list_add(&seen, card);
    }
    say(j, SAY(rule, "{0} [0:looks|look] at {1's} unplayed cards, and [0:sees|see] {2}", FACTION(viewer),
               FACTION(side->faction), secret(set_of(viewer) | set_of(side->faction), CARDS(seen))));
}
