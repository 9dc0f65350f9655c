#include "rules/common/hands.h"

#include "rules/rules.h"

enum { USUAL_LIMIT = 4 };

int hand_limit(Judgment *j, Faction faction)
{
    return usual_hand_limit(now(j), faction) + is_occupying_side(j, TERRITORY_TUPILE, faction) -
           suffers_atomics(j, faction);
}

bool hand_is_full(Judgment *j, Faction faction)
{
    /* No limit is lower than this, so a small hand raises no doubt about Atomics or Tupile. */
    const int lowest = usual_hand_limit(now(j), faction) - 1;
    return holds_more_than(j, faction, lowest - 1) &&
           facts_of(j, faction)->hand.count >= hand_limit(j, faction);
}

/* Adds to a sentence the rules that set this faction's limit. */
static const Say *citing_limit(Judgment *j, Faction faction, Say *sentence)
{
    const Rule rules[] = {
        in_variant(j)          ? setup_rule(faction)
        : faction == HARKONNEN ? RULE_HARKONNEN_HAND_LIMIT
                               : NO_RULE,
        faction == CHOAM ? RULE_CHOAM_HAND_LIMIT : NO_RULE,
        suffers_atomics(j, faction) ? RULE_MORITANI_ATOMICS_HAND_LIMIT : NO_RULE,
        is_occupying_side(j, TERRITORY_TUPILE, faction) ? RULE_HOMEWORLD_TUPILE_OCCUPIED : NO_RULE,
    };
    int count = 0;
    while (sentence->rules[count])
        count++;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i])
            sentence->rules[count++] = rules[i];
    return sentence;
}

bool require_hand_room(Judgment *j, Faction faction, Rule why)
{
    return require(
        j, !hand_is_full(j, faction),
        citing_limit(j, faction,
                     SAY(RULES(RULE_BIDDING_HAND_LIMIT, why == RULE_BIDDING_HAND_LIMIT ? NO_RULE : why),
                         "{0's} hand is full: {0:it} [0:holds|hold] {1} cards and may hold {2}",
                         FACTION(faction), NUMBER(facts_of(j, faction)->hand.count),
                         NUMBER(hand_limit(j, faction)))));
}

void require_room_to_exchange(Judgment *j, Faction faction, Rule why)
{
    if (facts_of(j, faction)->hand_known && hand_is_full(j, faction) &&
        reading(j, RULING_FULL_HAND_EXCHANGE) == READING_NEEDS_ROOM)
        require_hand_room(j, faction, why);
}

void explain_room(Judgment *j, Faction faction)
{
    const int held = facts_of(j, faction)->hand.count;
    if (held >= USUAL_LIMIT)
        say(j, citing_limit(
                   j, faction,
                   routine(SAY(NO_RULE, "{0} [0:holds|hold] {1} cards and may hold {2}, so there is room",
                               FACTION(faction), NUMBER(held), NUMBER(hand_limit(j, faction))))));
}

Card draw_card(Judgment *j, Faction faction, Rule why)
{
    const Card card = take_top_card(j, why);
    gain_card(j, faction, card,
              SAY(why, "{0} [0:draws|draw] {1} from the top of the Treachery Deck", FACTION(faction),
                  secret(set_of(faction), CARD(card))));
    return card;
}

void offer_hand(Judgment *j, Ask *q, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    offer_each(q, facts->hand.items, facts->hand.count);
    if (!facts->hand_known)
        offer_value(q, CARD_UNKNOWN);
    if (!facts->hand_known || list_has(&facts->hand, CARD_UNKNOWN))
        accept_any(q);
}

int excess_cards(Judgment *j, Faction faction)
{
    const int held = facts_of(j, faction)->hand.count;
    return held < usual_hand_limit(now(j), faction) ? 0 : held - hand_limit(j, faction);
}

void discard_to_limit(Judgment *j, Faction faction, Rule why)
{
    holds_more_than(j, faction, 0);
    for (int excess; (excess = excess_cards(j, faction)) > 0;) {
        Ask *q = question(j, faction, QUESTION_DISCARD,
                          SAY(why, "{0} [0:is|are] over {0:its} hand limit of {1}: which card goes?",
                              FACTION(faction), NUMBER(hand_limit(j, faction))));
        offer_hand(j, q, faction);
        if (peek_claim(j, faction, QUESTION_DISCARD))
            accept_any(q);
        const List cards = ask(q)->terms.cards;
        if (!cards.count || cards.count > excess)
            refuse(j, SAY(RULES(why, RULE_BIDDING_HAND_LIMIT),
                          "{0} must discard exactly {1} [1:card|cards], not {2}", FACTION(faction),
                          NUMBER(excess), NUMBER(cards.count)));
        for (int i = 0; i < cards.count; i++)
            discard_unplayed(j, faction, cards.items[i],
                             SAY(why, "{0} [0:discards|discard] {1} to come down to {0:its} hand limit",
                                 FACTION(faction), CARD(cards.items[i])));
    }
}

static void discard_for_lost_tupile(Judgment *j)
{
    if (!module(j, MODULE_HOMEWORLDS) || !playing(j, CHOAM))
        return;
    const Faction earlier = before_action(j)->board[whole_of(TERRITORY_TUPILE)].occupier;
    const FactionSet had_room = earlier ? set_of(earlier) | set_of(ally_of(before_action(j), earlier)) : 0;
    EACH_PLAYER (faction, now(j)) {
        const bool lost = set_has(had_room, faction) && !is_occupying_side(j, TERRITORY_TUPILE, faction);
        if (lost || excess_cards(j, faction) > 0)
            discard_to_limit(j, faction, RULE_HOMEWORLD_TUPILE_OCCUPIED);
    }
}

/* The cards that this action added to the discard pile, less those that left the hand of `holder`. */
static List discards_of_others(const Judgment *j, Faction holder)
{
    const Pile *before = &before_action(j)->decks.treachery_discard;
    const Pile *after = &now(j)->decks.treachery_discard;
    List cards = {0};
    for (int i = after->count < before->count ? 0 : before->count; i < after->count; i++)
        list_add(&cards, after->items[i]);
    List own = before_action(j)->factions[holder].hand;
    const List *kept = &facts_of(j, holder)->hand;
    for (int i = 0; i < kept->count; i++)
        list_remove(&own, kept->items[i]);
    for (int i = 0; i < own.count; i++)
        list_remove(&cards, own.items[i]);
    return cards;
}

static void note_discards(Judgment *j)
{
    Faction holder = NO_FACTION;
    EACH_PLAYER (faction, now(j)) {
        if (known_to_hold(j, faction, CARD_SEMUTA_DRUG))
            holder = faction;
    }
    const bool matters = holder && now(j)->decks.treachery_discard_known;
    const List discards = matters ? discards_of_others(j, holder) : (List){0};
    note_just_discarded(j, matters ? &discards : NULL);
}

void settle_hands(Judgment *j)
{
    discard_for_lost_tupile(j);
    note_discards(j);
}
