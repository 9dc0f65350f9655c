#include "rules/common/treachery_deck.h"

#include "rules/rules.h"

bool card_is_located(const Judgment *j, Card card)
{
    return !card_info(card)->stand_in && copies_located(now(j), card) >= card_copies(card);
}

/* Whether the cards listed are all that the deck holds. `in_transit` cards lie nowhere just now. */
static bool deck_is_complete(const Judgment *j, int in_transit)
{
    int missing = -in_transit;
    EACH_ID (card, VOCABULARY_CARD) {
        const CardInfo *info = card_info(card);
        const bool cache_unstated = playing(j, RICHESE) && !facts_of(j, RICHESE)->cache_known;
        const int copies = card_copies_in(now(j), card) - (cache_unstated ? info->richese_copies : 0);
        const int located = copies_located(now(j), card);
        missing += located < copies || info->stand_in ? copies - located : 0;
    }
    return missing <= 0;
}

static bool all_alike(const Pile *pile)
{
    return pile_copies(pile, pile->items[0]) == pile->count;
}

static Card pick_from(Judgment *j, Pile *pile)
{
    Card card = pile->items[0];
    if (!all_alike(pile)) {
        Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_CARD,
                          SAY(RULE_BIDDING_RESHUFFLE, "which card comes next in the reshuffled deck?"));
        offer_each(q, pile->items, pile->count);
        card = ask(q)->terms.card;
    }
    return pile_take(pile, pile_index(pile, card));
}

/* A seed settles the whole order. Without one, only a card that is about to be seen is asked for. */
static void reshuffle(Judgment *j, bool top_is_seen)
{
    Pile rest = now(j)->decks.treachery_discard;
    Decks *decks =
        &amend(j, SAY(RULE_BIDDING_RESHUFFLE,
                      "the Treachery Deck is empty, so the discard pile is shuffled to make a new one"))
             ->decks;
    decks->treachery_discard = (Pile){0};
    decks->treachery_known = rest.count > 0;
    for (bool seen = top_is_seen; rest.count && (seen || is_seeded(j) || all_alike(&rest)); seen = false)
        pile_append(&decks->treachery, pick_from(j, &rest));
    for (int i = 0; i < rest.count; i++)
        pile_append(&decks->treachery, CARD_UNKNOWN);
}

static Card take_top(Judgment *j, bool seen, const Say *why)
{
    const Decks *decks = &now(j)->decks;
    if (decks->treachery_known && !decks->treachery.count &&
        (decks->treachery_discard.count || !decks->treachery_discard_known))
        reshuffle(j, seen);
    if (!decks->treachery_known && decks->treachery_discard.count)
        assume(j, &decks->treachery,
               NOTE("the Treachery Deck does not run out, so its discards are not reshuffled"));
    if (!decks->treachery.count)
        return CARD_UNKNOWN;
    const bool complete = deck_is_complete(j, 0);
    Decks *changed = &amend(j, why)->decks;
    const Card card = pile_take(&changed->treachery, 0);
    changed->treachery_known = changed->treachery.count || complete;
    return card;
}

/* Outside Bidding, a `chance.card` that names a card in someone's hand is meant for a later pick from that
 * hand. */
static bool is_for_a_hand(const Judgment *j, Card named)
{
    bool held = false;
    EACH_PLAYER (faction, now(j)) {
        held |= known_to_hold(j, faction, named);
    }
    return held && action_kind_info(current_action(j)->kind)->phase != PHASE_BIDDING;
}

Card take_top_card(Judgment *j, Rule why)
{
    const Card card = take_top(j, true, AHEAD(why));
    const Answer *named = peek_draw(j, QUESTION_CHANCE_CARD);
    if (!named || is_for_a_hand(j, named->terms.card) || (card != CARD_UNKNOWN && card != named->terms.card))
        return card;
    take_draw(j, QUESTION_CHANCE_CARD);
    if (card == CARD_UNKNOWN && card_is_located(j, named->terms.card))
        refuse(j, SAY(why, "{0} cannot be the card drawn: every copy is known to be elsewhere",
                      CARD(named->terms.card)));
    return named->terms.card;
}

void deal_to_row(Judgment *j)
{
    const Card card = take_top(j, false, UNDER(RULE_BIDDING_DEAL));
    list_append(&amend(j, UNDER(RULE_BIDDING_DEAL))->this_phase.row, card);
}

void put_on_deck(Judgment *j, Card card, DeckEnd end, const Say *why)
{
    const bool complete = now(j)->decks.treachery_known && deck_is_complete(j, 1);
    Decks *decks = &amend(j, why)->decks;
    const bool joins_the_unknown = end == DECK_BOTTOM || (card == CARD_UNKNOWN && !decks->treachery_known);
    if (!complete && joins_the_unknown)
        return;
    decks->treachery_known = true;
    if (!pile_insert(&decks->treachery, end == DECK_TOP ? 0 : decks->treachery.count, card))
        bad_case(j, &decks->treachery, NOTE("the Treachery Deck has more cards than the game"), NULL);
}
