/* The Traitor Deck at set-up, and the deal. */
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

enum { TRAITORS_DEALT = 4 };

bool has_traitor_card_in_game(Judgment *j, Leader leader)
{
    const LeaderInfo *info = leader_info(leader);
    if (leader == LEADER_CHEAP_HERO)
        return module(j, MODULE_IX_TLEILAXU_CARDS);
    return info->traitor_card && playing(j, info->faction) && (!info->advanced_only || advanced(j));
}

static void make_deck(Judgment *j)
{
    Pile cards = {0};
    EACH_ID (leader, VOCABULARY_LEADER) {
        if (has_traitor_card_in_game(j, leader) && leader != facts_of(j, ECAZ)->loyal_leader)
            pile_append(&cards, leader);
    }
    const Rule expansion = playing(j, ECAZ) || playing(j, MORITANI) ? RULE_EXPANSION_TRAITOR_DECK : NO_RULE;
    Decks *decks = &amend(j, SAY(RULES(RULE_SETUP_TRAITORS, expansion),
                                 "the Traitor Deck is shuffled: {0} cards, with none of an absent faction",
                                 NUMBER(cards.count)))
                        ->decks;
    decks->traitor = cards;
    decks->traitor_known = decks->traitor_shuffled = true;
}

/* The strongest leader of another faction is offered first. */
static Leader choose_one(Judgment *j, Faction faction, const List *dealt)
{
    Ask *q = question(j, faction, QUESTION_STARTING_TRAITOR,
                      SAY(RULE_SETUP_TRAITORS, "which Traitor Card [0:does|do] {0} keep?", FACTION(faction)));
    Leader best = NO_LEADER;
    for (int i = 0; i < dealt->count; i++) {
        const LeaderInfo *info = leader_info(dealt->items[i]);
        if (info->faction != faction && info->strength >= leader_info(best)->strength)
            best = dealt->items[i];
    }
    if (best)
        offer_value(q, best);
    for (int i = 0; i < dealt->count; i++)
        if (dealt->items[i] != best)
            offer_value(q, dealt->items[i]);
    const Answer *named = peek_claim(j, faction, QUESTION_STARTING_TRAITOR);
    if (named && !list_has(dealt, named->terms.leader))
        forbid_value(
            q, named->terms.leader,
            privately(set_of(faction), SAY(RULE_SETUP_TRAITORS, "{0} must keep one of the four dealt: {1}",
                                           FACTION(faction), LISTED(VOCABULARY_LEADER, *dealt))));
    return ask(q)->terms.leader;
}

static void deal_to(Judgment *j, Faction faction, Pile *put_back)
{
    const bool keeps_all = faction_info(faction)->traitors_kept == TRAITORS_DEALT;
    List dealt = {0}, kept = {0};
    for (int i = 0; i < TRAITORS_DEALT; i++)
        list_add(&dealt, draw_traitor(j, RULE_SETUP_TRAITORS));
    const Leader chosen = keeps_all ? NO_LEADER : choose_one(j, faction, &dealt);
    for (int i = 0; i < dealt.count; i++) {
        if (keeps_all || dealt.items[i] == chosen)
            list_add(&kept, dealt.items[i]);
        else
            pile_append(put_back, dealt.items[i]);
    }
    const Arg shown = secret(set_of(faction), LISTED(VOCABULARY_LEADER, dealt));
    amend(j, keeps_all ? SAY(RULE_HARKONNEN_TRAITORS, "{0} is dealt {1}, and keeps all four",
                             FACTION(faction), shown)
                       : SAY(RULE_SETUP_TRAITORS, "{0} [0:is|are] dealt {1}, and [0:keeps|keep] {2}",
                             FACTION(faction), shown, secret(set_of(faction), LEADER(chosen))))
        ->factions[faction]
        .traitors = kept;
}

void put_traitors_back(Judgment *j, const Pile *put_back)
{
    Decks *decks =
        &amend(j, put_back->count ? SAY(RULE_SETUP_TRAITORS, "the cards that were not kept go under the deck")
                                  : UNDER(RULE_SETUP_TRAITORS))
             ->decks;
    decks->traitor_undealt = (int16_t)decks->traitor.count;
    for (int i = 0; i < put_back->count; i++)
        pile_append(&decks->traitor, put_back->items[i]);
}

void choose_traitors(Judgment *j)
{
    Pile put_back = {0};
    set_aside_loyal_leader(j);
    make_deck(j);
    EACH_PLAYER (faction, now(j)) {
        amend(j, AHEAD(RULE_SETUP_TRAITORS))->factions[faction].traitors_known = true;
        if (faction_info(faction)->traitors_kept)
            deal_to(j, faction, &put_back);
    }
    put_traitors_back(j, &put_back);
    if (playing(j, TLEILAXU))
        draw_face_dancers(j);
}
