/* Harkonnen's special Karama: take cards from a hand unseen, and give back as many. */
#include "rules/rules.h"
#include "rules/variant/variant.h"

static const Terms *ask_for_victim(Judgment *j)
{
    Ask *q = question(j, HARKONNEN, QUESTION_SWAP,
                      SAY(RULE_HARKONNEN_SPECIAL_KARAMA, "whose cards does Harkonnen take, and how many?"));
    EACH_IN_SET (faction, players_of(now(j)) & ~set_of(HARKONNEN)) {
        const FactionFacts *facts = facts_of(j, faction);
        for (int count = 1; count <= (facts->hand_known ? facts->hand.count : 1); count++)
            offer_terms(q, &(Terms){.faction = faction, .card_count = (int16_t)count});
    }
    accept_any(q);
    return &ask(q)->terms;
}

static void check_swap(Judgment *j, Faction victim, int count)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    if (!victim || victim == HARKONNEN || !taken_as_playing(j, victim))
        refuse(j, SAY(rule, "Harkonnen must name another faction in the game"));
    const FactionFacts *facts = facts_of(j, victim);
    const int most = facts->hand_known ? facts->hand.count : usual_hand_limit(now(j), victim) + 1;
    require(j, count > 0, SAY(rule, "Harkonnen must take at least one card; say how many with `count`"));
    require(j, count <= most,
            SAY(rule, "{0} [0:does|do] not hold {1} [1:card|cards]", FACTION(victim), NUMBER(count)));
    if (!facts->hand_known)
        assume(j, &facts->hand,
               NOTE("{0} [0:holds|hold] at least {1} [1:card|cards]", FACTION(victim), NUMBER(count)));
}

/* They stay out of the hand until some have been given back, since no list need then hold both. */
static List take_cards(Judgment *j, Faction victim, int count)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    const List *hand = &facts_of(j, victim)->hand;
    List taken = {0};
    for (int left = count; left > 0; left--) {
        const Card card =
            left == hand->count && !list_has(hand, CARD_UNKNOWN)
                ? hand->items[0]
                : random_card(j, victim,
                              SAY(rule, "which card does Harkonnen take unseen from {0}?", FACTION(victim)));
        remove_card(j, victim, card,
                    SAY(rule, "Harkonnen takes {0} from {1}",
                        secret(set_of(HARKONNEN) | set_of(victim), CARD(card)), FACTION(victim)));
        list_add(&taken, card);
    }
    return taken;
}

static List cards_to_give_back(Judgment *j, Faction victim, const List *taken)
{
    const List *hand = &facts_of(j, HARKONNEN)->hand;
    Ask *q = question(j, HARKONNEN, QUESTION_GIVE_BACK,
                      SAY(RULE_HARKONNEN_SPECIAL_KARAMA, "Harkonnen must give {0} {1} [1:card|cards]: which?",
                          FACTION(victim), NUMBER(taken->count)));
    offer_terms(q, &(Terms){.cards = *taken});
    for (int first = 0; first + taken->count <= hand->count; first++) {
        Terms example = {0};
        for (int i = 0; i < taken->count; i++)
            list_add(&example.cards, hand->items[first + i]);
        offer_terms(q, &example);
    }
    accept_any(q);
    return ask(q)->terms.cards;
}

static void exchange(Judgment *j, Faction victim, List kept, const List *returned)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    for (int i = 0; i < returned->count; i++) {
        const Card card = returned->items[i];
        if (list_remove(&kept, card))
            gain_card(j, HARKONNEN, card, UNDER(rule));
        else if (!known_to_hold(j, HARKONNEN, card) && list_remove(&kept, CARD_UNKNOWN))
            gain_card(j, HARKONNEN, CARD_UNKNOWN, UNDER(rule));
        give_card(j, HARKONNEN, victim, card, CITE(rule));
    }
    for (int i = 0; i < kept.count; i++)
        gain_card(j, HARKONNEN, kept.items[i], UNDER(rule));
}

void play_harkonnen_special_karama(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_HARKONNEN_SPECIAL_KARAMA;
    require_phase(j, PHASE_BIDDING, rule);
    const Terms *claim = &special_karama_required(j, terms->by, rule)->terms;
    const Terms *swap = claim->faction ? claim : ask_for_victim(j);
    const Faction victim = swap->faction;
    check_swap(j, victim, swap->card_count);
    const List taken = take_cards(j, victim, swap->card_count);
    const List returned = cards_to_give_back(j, victim, &taken);
    require(j, returned.count == taken.count,
            SAY(rule, "Harkonnen took {0} [0:card|cards] and must give back as many, not {1}",
                NUMBER(taken.count), NUMBER(returned.count)));
    exchange(j, victim, taken, &returned);
    headline(j, NOTE("Harkonnen takes {0} [0:card|cards] from {1} and gives back as many",
                     NUMBER(taken.count), FACTION(victim)));
}
