/* The Spice Deck. Below the cards that a position lists lie all those that it does not account for. */
#include "rules/phases/spice_blow/blow.h"
#include "rules/phases/spice_blow/powers.h"
#include "rules/rules.h"

#define EACH_SPICE_CARD(card) for (SpiceCard card = 1; (card) != SPICE_CARD_UNKNOWN; (card)++)

Territory territory_on(SpiceCard card)
{
    const SpiceCardInfo *info = spice_card_info(card);
    return info->discovery_blow ? territory_of(info->discovery_blow) : info->territory;
}

const Pile *spice_discards(const Judgment *j, SpicePile pile)
{
    return pile == SPICE_PILE_B ? &now(j)->decks.spice_discard_b : &now(j)->decks.spice_discard;
}

static bool has_left_the_game(Judgment *j, SpiceCard card)
{
    return list_has(&now(j)->decks.discovery_cards_used, card) &&
           reading(j, RULING_DISCOVERY_CARDS_RESHUFFLED) == READING_REMOVED;
}

/* The copies that the position shows nowhere, were the card in the game. */
static int copies_unseen(Judgment *j, SpiceCard card)
{
    const Decks *decks = &now(j)->decks;
    const int unseen = spice_card_copies(card) - pile_copies(&decks->spice, card) -
                       pile_copies(&decks->spice_discard, card) - pile_copies(&decks->spice_discard_b, card) -
                       list_copies(&decks->spice_set_aside, card) -
                       (card == SPICE_CARD_SANDTROUT && decks->sandtrout_waiting);
    return unseen > 0 && !has_left_the_game(j, card) ? unseen : 0;
}

static int copies_in_deck(Judgment *j, SpiceCard card)
{
    return !spice_card_module(card) || module(j, spice_card_module(card)) ? copies_unseen(j, card) : 0;
}

static bool deck_is_empty(Judgment *j)
{
    const Decks *decks = &now(j)->decks;
    int left = decks->spice.count - pile_copies(&decks->spice_discard, SPICE_CARD_UNKNOWN) -
               pile_copies(&decks->spice_discard_b, SPICE_CARD_UNKNOWN);
    EACH_SPICE_CARD (card)
        left += copies_in_deck(j, card);
    return left <= 0 && decks->spice.count == 0;
}

/* None if the position does not tell. */
Territory known_last_blow(const Judgment *j, SpicePile pile)
{
    const Pile *discards = spice_discards(j, pile);
    for (int i = discards->count - 1; i >= 0; i--)
        if (territory_on(discards->items[i]) || discards->items[i] == SPICE_CARD_UNKNOWN)
            return territory_on(discards->items[i]);
    return pile == SPICE_PILE_B ? now(j)->decks.last_blow_b : now(j)->decks.last_blow;
}

static void take_up(Judgment *j, Decks *decks, Pile *discards)
{
    for (int i = 0; i < discards->count; i++)
        if (spice_card_info(discards->items[i])->discovery_blow && module(j, MODULE_DISCOVERIES))
            list_include(&decks->discovery_cards_used, discards->items[i]);
    *discards = (Pile){0};
}

/* The discard pile that the position leaves out, if any. */
static const Pile *unlisted_discards(const Judgment *j)
{
    const Decks *decks = &now(j)->decks;
    if (!decks->spice_discard_known)
        return &decks->spice_discard;
    return now(j)->game == GAME_ADVANCED && !decks->spice_discard_b_known ? &decks->spice_discard_b : NULL;
}

static void assume_no_discovery_unlisted(Judgment *j)
{
    if (unlisted_discards(j) && module(j, MODULE_DISCOVERIES))
        assume(j, unlisted_discards(j), NOTE("no Discovery card was among the discards that are not listed"));
}

static void reshuffle(Judgment *j)
{
    const Territory a = known_last_blow(j, SPICE_PILE_A), b = known_last_blow(j, SPICE_PILE_B);
    assume_no_discovery_unlisted(j);
    Decks *decks =
        &amend(j, SAY(RULE_SPICE_BLOW_RESHUFFLE,
                      "the Spice Deck has run out, and its discards are shuffled to make a new one"))
             ->decks;
    take_up(j, decks, &decks->spice_discard);
    take_up(j, decks, &decks->spice_discard_b);
    decks->last_blow = a;
    decks->last_blow_b = b;
    decks->spice_known = false;
}

static void assume_unlisted_in_deck(Judgment *j)
{
    if (unlisted_discards(j) && now(j)->turn != 1)
        assume(j, unlisted_discards(j),
               routine(NOTE("any Spice Card that is not listed may still be in the deck")));
}

static SpiceCard draw(Judgment *j)
{
    if (deck_is_empty(j))
        reshuffle(j);
    assume_unlisted_in_deck(j);
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_SPICE_CARD);
    if (named && !copies_in_deck(j, named->terms.spice_card))
        assume(j, &now(j)->decks.spice,
               NOTE("the card named is the next to be turned, before any reshuffle"));
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_SPICE_CARD,
                      SAY(RULE_SPICE_BLOW_TERRITORY, "which Spice Card is on top of the deck?"));
    EACH_SPICE_CARD (card)
        for (int copies = copies_in_deck(j, card); copies > 0; copies--)
            offer_value(q, card);
    return ask(q)->terms.spice_card;
}

static bool is_discarded(const Judgment *j, SpiceCard card)
{
    return pile_index(spice_discards(j, SPICE_PILE_A), card) >= 0 ||
           pile_index(spice_discards(j, SPICE_PILE_B), card) >= 0;
}

/* A case may list only some of the discards, so a card that is turned again tells of a reshuffle. */
static void check_could_be_turned(Judgment *j, SpiceCard card)
{
    variant_bars_module(j, spice_card_module(card), &current_action(j)->terms.spice_cards);
    const Arg name = NAMED(VOCABULARY_SPICE_CARD, card);
    if (now(j)->decks.spice_discard_known || now(j)->decks.spice_discard_b_known ||
        has_module(now(j), MODULE_DISCOVERIES))
        assume_unlisted_in_deck(j);
    if (deck_is_empty(j)) {
        reshuffle(j);
    } else if (!copies_unseen(j, card) && is_discarded(j, card) && !now(j)->decks.spice.count &&
               now(j)->turn != 1) {
        assume(j, &now(j)->decks.spice,
               NOTE("the Spice Deck has run out, since the {0:name} card is turned again", name));
        reshuffle(j);
    }
    if (has_left_the_game(j, card))
        refuse(j, SAY(RULE_DISCOVERY_SETUP, "the {0:name} card left the game when the deck was reshuffled",
                      name));
    if (!copies_unseen(j, card))
        refuse(j, SAY(RULE_SPICE_BLOW_TERRITORY, "no {0:name} card is left to be turned", name));
    assume(j, &now(j)->decks.spice, routine(NOTE("the cards turned are those on top of the Spice Deck")));
    if (spice_card_module(card) && !module(j, spice_card_module(card)))
        assume(j, &now(j)->modules, NOTE("the {0:name} card is in the Spice Deck", name));
    else if (list_has(&now(j)->decks.discovery_cards_used, card))
        say(j, SAY(RULE_DISCOVERY_SETUP, "the {0:name} card went back into the deck at the reshuffle", name));
}

static SpiceCard known_top(const Judgment *j)
{
    const Pile *deck = &now(j)->decks.spice;
    const SpiceCard top = deck->count && deck->items[0] != SPICE_CARD_UNKNOWN
                              ? deck->items[0]
                              : facts_of(j, ATREIDES)->next_spice_card;
    return top == SPICE_CARD_UNKNOWN ? NO_SPICE_CARD : top;
}

static Rule rule_of_card(SpiceCard card)
{
    if (card == SPICE_CARD_SANDTROUT)
        return RULE_CARD_SANDTROUT;
    return territory_on(card) ? RULE_SPICE_BLOW_TERRITORY : RULE_SPICE_BLOW_SHAI_HULUD;
}

SpiceCard turn_spice_card(Judgment *j, SpiceCard stated)
{
    SpiceCard card = known_top(j);
    if (stated == SPICE_CARD_UNKNOWN)
        stated = NO_SPICE_CARD;
    if (card && stated && card != stated)
        refuse(j, SAY(RULE_SPICE_BLOW_TERRITORY, "the top card of the Spice Deck is {0}, not {1}",
                      secret(0, NAMED(VOCABULARY_SPICE_CARD, card)), NAMED(VOCABULARY_SPICE_CARD, stated)));
    if (!card && stated)
        check_could_be_turned(j, stated);
    if (!card)
        card = stated ? stated : draw(j);
    Position *position = amend(j, AHEAD(rule_of_card(card)));
    if (position->decks.spice.count)
        pile_take(&position->decks.spice, 0);
    position->decks.spice_known = position->decks.spice.count > 0;
    position->factions[ATREIDES].next_spice_card = NO_SPICE_CARD;
    return card;
}

SpiceCard look_at_spice_card(Judgment *j)
{
    if (known_top(j))
        return known_top(j);
    return (is_seeded(j) || peek_claim(j, NO_FACTION, QUESTION_CHANCE_SPICE_CARD)) ? draw(j)
                                                                                   : SPICE_CARD_UNKNOWN;
}

void discard_spice_card(Judgment *j, SpiceCard card, SpicePile pile, const Say *why)
{
    Decks *decks = &amend(j, why)->decks;
    const bool second = pile == SPICE_PILE_B;
    pile_append(second ? &decks->spice_discard_b : &decks->spice_discard, card);
    *(second ? &decks->spice_discard_b_known : &decks->spice_discard_known) = true;
    if (territory_on(card))
        *(second ? &decks->last_blow_b : &decks->last_blow) = NO_TERRITORY;
}

void set_spice_card_aside(Judgment *j, SpiceCard card, const Say *why)
{
    list_add(&amend(j, why)->decks.spice_set_aside, card);
}

void shuffle_back_spice_cards(Judgment *j)
{
    const int count = now(j)->decks.spice_set_aside.count;
    if (!count)
        return;
    Decks *decks =
        &amend(j, SAY(RULE_SPICE_BLOW_FIRST_TURN,
                      "the {0} [0:card|cards] set aside [0:is|are] shuffled back into the Spice Deck",
                      NUMBER(count)))
             ->decks;
    decks->spice_set_aside = (List){0};
    decks->spice = (Pile){0};
    decks->spice_known = false;
}

Territory last_blow(Judgment *j, SpicePile pile)
{
    if (known_last_blow(j, pile))
        return known_last_blow(j, pile);
    Ask *q =
        question(j, NO_FACTION, QUESTION_TABLE_LAST_BLOW,
                 SAY(RULE_SPICE_BLOW_SHAI_HULUD, "which territory was last turned onto this discard pile?"));
    EACH_SPICE_CARD (card)
        if (spice_card_info(card)->territory)
            offer_value(q, whole_of(territory_on(card)));
    const Territory territory = territory_of(ask(q)->terms.in);
    note_last_blow(j, pile, territory);
    return territory;
}
