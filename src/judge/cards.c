#include "judge/cards.h"

#include "judge/ask.h"
#include "judge/facts.h"
#include "judge/state.h"

/* The entry of the hand that would supply the card: itself, one that matches it by kind, or an unseen one. */
static Card supplier(const List *hand, Card card)
{
    if (list_has(hand, card))
        return card;
    for (int i = 0; i < hand->count; i++) {
        const CardInfo *held = card_info(hand->items[i]);
        if ((held->stand_in || card_info(card)->stand_in) && held->category == card_info(card)->category)
            return hand->items[i];
    }
    return list_has(hand, CARD_UNKNOWN) ? CARD_UNKNOWN : NO_CARD;
}

bool holds(Judgment *j, Faction faction, Card card)
{
    const FactionFacts *facts = facts_of(j, faction);
    const Card entry = facts->hand_known ? supplier(&facts->hand, card) : CARD_UNKNOWN;
    if (entry != CARD_UNKNOWN || (facts->hand_known && card == CARD_UNKNOWN))
        return entry != NO_CARD;
    if (!card_info(card)->stand_in && copies_located(now(j), card) >= card_copies(card))
        return false;
    assume(j, &facts->hand,
           routine(NOTE("{0} [0:holds|hold] the cards that {0:it} [0:plays|play]", FACTION(faction))));
    return true;
}

bool require_card(Judgment *j, Faction faction, Card card, Rule rule)
{
    return require(
        j, holds(j, faction, card),
        privately(set_of(faction), SAY(rule, "{0} [0:does|do] not hold {1}", FACTION(faction), CARD(card))));
}

bool known_to_hold(const Judgment *j, Faction faction, Card card)
{
    return list_has(&facts_of(j, faction)->hand, card);
}

bool holds_more_than(Judgment *j, Faction faction, int count)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (!facts->hand_known)
        assume(j, &facts->hand, routine(NOTE("{0} [0:has|have] room in {0:its} hand", FACTION(faction))));
    return facts->hand.count > count;
}

bool holds_any(Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (!facts->hand_known)
        assume(j, &facts->hand, NOTE("{0} [0:holds|hold] at least one card", FACTION(faction)));
    return !facts->hand_known || facts->hand.count > 0;
}

/* Gives the card under the most exact name known. */
static Card take_from_hand(Judgment *j, Faction faction, Card card, const Say *why, const Say *wording)
{
    stop_if_illegal(j);
    require_card(j, faction, card, why->rules[0]);
    List *hand = &amend_worded(j, why, wording)->factions[faction].hand;
    const Card entry = supplier(hand, card);
    list_remove(hand, entry);
    return entry && !card_info(entry)->stand_in ? entry : card;
}

static void put_in_hand(Judgment *j, Faction faction, Card card)
{
    FactionFacts *facts = &supply_fact(j)->factions[faction];
    if (facts->hand_known && !list_add(&facts->hand, card))
        bad_case(j, &facts->hand, NOTE("{0's} hand is far over any limit", FACTION(faction)), NULL);
}

void put_on_discard_pile(Judgment *j, Faction faction, Card card, const Say *why)
{
    card = take_from_hand(j, faction, card, why,
                          NOTE("{0} [0:discards|discard] {1}", FACTION(faction), CARD(card)));
    Decks *decks = &supply_fact(j)->decks;
    if (decks->treachery_discard_known && !pile_append(&decks->treachery_discard, card))
        bad_case(j, &decks->treachery_discard, NOTE("the discard pile has more cards than the game"), NULL);
}

void give_card(Judgment *j, Faction from, Faction to, Card card, const Say *why)
{
    const Say *wording = NOTE("{0} [0:gives|give] {1} to {2}", FACTION(from),
                              secret(set_of(from) | set_of(to), CARD(card)), FACTION(to));
    put_in_hand(j, to, take_from_hand(j, from, card, why, wording));
}

void remove_card(Judgment *j, Faction faction, Card card, const Say *why)
{
    take_from_hand(j, faction, card, why, NOTE("{0} [0:gives|give] up {1}", FACTION(faction), CARD(card)));
}

void gain_card(Judgment *j, Faction faction, Card card, const Say *why)
{
    amend_worded(j, why,
                 NOTE("{0} [0:takes|take] {1}", FACTION(faction), secret(set_of(faction), CARD(card))));
    put_in_hand(j, faction, card);
}

Card random_card(Judgment *j, Faction faction, const Say *text)
{
    if (!holds_any(j, faction)) {
        moot(j, NO_FACTION, QUESTION_CHANCE_CARD);
        return NO_CARD;
    }
    const FactionFacts *facts = facts_of(j, faction);
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_CARD, text);
    for (int i = 0; i < facts->hand.count; i++)
        offer_value(q, facts->hand.items[i]);
    if (!facts->hand_known)
        offer_value(q, CARD_UNKNOWN);
    const Answer *named = given_answer(q);
    if (named && holds(j, faction, named->terms.card))
        accept_any(q);
    return ask(q)->terms.card;
}
