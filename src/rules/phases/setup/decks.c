/*
 * The Spice and Treachery Decks, and the opening hands. A seed settles the order of both decks. Without one,
 * chance is asked only for the cards that are dealt, and the rest stay unknown.
 */
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

Id deal_from(Judgment *j, Pile *pile, Question which, const Say *text)
{
    Ask *q = question(j, NO_FACTION, which, text);
    offer_each(q, pile->items, pile->count);
    const Terms *drawn = &ask(q)->terms;
    return pile_take(pile,
                     pile_index(pile, which == QUESTION_CHANCE_CARD ? drawn->card : drawn->next_spice_card));
}

static int copies_in_game(const Judgment *j, SpiceCard card)
{
    const Module brought_by = spice_card_module(card);
    return card != SPICE_CARD_UNKNOWN && (!brought_by || module(j, brought_by)) ? spice_card_copies(card) : 0;
}

static void shuffle_spice_deck(Judgment *j)
{
    Pile cards = {0};
    EACH_ID (card, VOCABULARY_SPICE_CARD) {
        for (int copy = 0; copy < copies_in_game(j, card); copy++)
            pile_append(&cards, card);
    }
    Decks *decks =
        &amend(j,
               SAY(RULES(RULE_SETUP_SEQUENCE, module(j, MODULE_DISCOVERIES) ? RULE_DISCOVERY_SETUP : NO_RULE),
                   "the {0} cards of the Spice Deck are shuffled", NUMBER(cards.count)))
             ->decks;
    decks->spice_known = is_seeded(j);
    decks->spice_discard_known = true;
    decks->spice_discard_b_known = advanced(j);
    while (is_seeded(j) && cards.count)
        pile_append(&decks->spice, deal_from(j, &cards, QUESTION_CHANCE_SPICE_DECK,
                                             SAY(RULE_SETUP_SEQUENCE, "which Spice Card comes next?")));
}

static void shuffle_treachery_deck(Judgment *j)
{
    Pile cards = {0};
    int dealt = 0;
    EACH_ID (card, VOCABULARY_CARD) {
        const int cached = playing(j, RICHESE) ? card_info(card)->richese_copies : 0;
        for (int copy = cached; copy < card_copies_in(now(j), card); copy++)
            pile_append(&cards, card);
    }
    EACH_PLAYER (faction, now(j)) {
        dealt += starting_hand(now(j), faction);
    }
    const Rule added = module(j, MODULE_ECAZ_MORITANI_CARDS) ? RULE_EXPANSION_TREACHERY_CARDS : NO_RULE;
    Decks *decks = &amend(j, SAY(RULES(RULE_SETUP_SEQUENCE, added),
                                 "the {0} cards of the Treachery Deck are shuffled", NUMBER(cards.count)))
                        ->decks;
    decks->treachery_known = decks->treachery_discard_known = true;
    while (cards.count && (is_seeded(j) || decks->treachery.count < dealt))
        pile_append(&decks->treachery,
                    deal_from(j, &cards, QUESTION_CHANCE_CARD,
                              SAY(RULE_SETUP_SEQUENCE, "which Treachery Card is number {0} from the top?",
                                  NUMBER(decks->treachery.count + 1))));
}

void shuffle_decks(Judgment *j)
{
    shuffle_spice_deck(j);
    shuffle_treachery_deck(j);
}

void deal_starting_cards(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        amend(j, AHEAD(RULE_SETUP_SEQUENCE))->factions[faction].hand_known = true;
        if (!playing(j, IXIANS))
            draw_card(j, faction, RULE_SETUP_SEQUENCE);
    }
    if (playing(j, IXIANS))
        ixians_deal(j);
    while (playing(j, HARKONNEN) &&
           facts_of(j, HARKONNEN)->hand.count < faction_info(HARKONNEN)->starting_cards)
        draw_card(j, HARKONNEN, RULE_HARKONNEN_HAND_LIMIT);
}
