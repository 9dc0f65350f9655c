#include "rules/common/traitors.h"

#include "rules/rules.h"

const List *traitor_cards(const Judgment *j, Faction faction)
{
    const FactionFacts *facts = facts_of(j, faction);
    if (faction == TLEILAXU)
        return facts->face_dancers_known ? &facts->face_dancers : NULL;
    return facts->traitors_known ? &facts->traitors : NULL;
}

static List *hand_in(Position *position, Faction faction)
{
    FactionFacts *facts = &position->factions[faction];
    return faction == TLEILAXU ? &facts->face_dancers : &facts->traitors;
}

bool is_known_traitor(const Judgment *j, Faction faction, Leader leader)
{
    return traitor_cards(j, faction) && list_has(traitor_cards(j, faction), leader);
}

static Faction known_holder(const Judgment *j, Leader card)
{
    EACH_FACTION (faction) {
        if (is_known_traitor(j, faction, card))
            return faction;
    }
    return NO_FACTION;
}

static bool lies_face_up(const Judgment *j, Leader card)
{
    return card == facts_of(j, ECAZ)->loyal_leader ||
           list_has(&facts_of(j, TLEILAXU)->revealed_face_dancers, card) ||
           list_has(&facts_of(j, MORITANI)->traitors_set_aside, card);
}

bool might_hold_traitor(const Judgment *j, Faction faction, Leader leader)
{
    const Faction holder = known_holder(j, leader);
    if (lies_face_up(j, leader))
        return false;
    return holder ? holder == faction
                  : !traitor_cards(j, faction) || is_known_traitor(j, faction, LEADER_UNKNOWN);
}

static bool could_be_in_deck(const Judgment *j, Leader card)
{
    const LeaderInfo *info = leader_info(card);
    if ((card != LEADER_UNKNOWN && known_holder(j, card)) || lies_face_up(j, card))
        return false;
    return info->traitor_card && (!info->faction || !now(j)->players_known || playing(j, info->faction));
}

static Leader draw_by_chance(Judgment *j, Rule why)
{
    const Decks *decks = &now(j)->decks;
    const bool listed = decks->traitor_shuffled && decks->traitor.count;
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_TRAITOR, SAY(why, "which Traitor Card is drawn?"));
    for (int i = 0; listed && i < decks->traitor.count; i++)
        if (!decks->traitor_undealt || i < decks->traitor_undealt)
            offer_value(q, decks->traitor.items[i]);
    if (!listed)
        offer_value(q, LEADER_UNKNOWN);
    const Answer *named = peek_claim(j, NO_FACTION, QUESTION_CHANCE_TRAITOR);
    if (!listed && named && could_be_in_deck(j, named->terms.leader))
        accept_any(q);
    return ask(q)->terms.leader;
}

/* `traitor_shuffled` says that the list is the whole deck, which means nothing without a list. */
static void forget_unlisted_deck(Judgment *j, Rule why)
{
    if (now(j)->decks.traitor_known)
        return;
    Decks *decks = &amend(j, AHEAD(why))->decks;
    decks->traitor_shuffled = false;
    decks->traitor_undealt = 0;
}

Leader draw_traitor(Judgment *j, Rule why)
{
    forget_unlisted_deck(j, why);
    const Decks *decks = &now(j)->decks;
    const Leader top =
        decks->traitor.count && !decks->traitor_shuffled ? decks->traitor.items[0] : LEADER_UNKNOWN;
    const Leader card = top == LEADER_UNKNOWN ? draw_by_chance(j, why) : top;
    Decks *changed = &amend(j, AHEAD(why))->decks;
    if (decks->traitor.count)
        pile_take(&changed->traitor, decks->traitor_shuffled ? pile_index(&decks->traitor, card) : 0);
    if (decks->traitor_undealt)
        changed->traitor_undealt--;
    changed->traitor_known = decks->traitor.count || decks->traitor_shuffled;
    return card;
}

static bool insert_sorted(Pile *pile, Leader card)
{
    int index = 0;
    while (index < pile->count && pile->items[index] < card)
        index++;
    return pile_insert(pile, index, card);
}

void shuffle_traitors(Judgment *j, const Say *why)
{
    Decks *decks = &amend(j, why)->decks;
    decks->traitor_shuffled &= decks->traitor_known;
    const Pile before = decks->traitor;
    /* A list of only its top cards says nothing once the deck is shuffled. */
    decks->traitor_known = decks->traitor_shuffled;
    decks->traitor = (Pile){0};
    decks->traitor_undealt = 0;
    for (int i = 0; decks->traitor_shuffled && i < before.count; i++)
        insert_sorted(&decks->traitor, before.items[i]);
}

void return_traitor(Judgment *j, Leader card, const Say *why)
{
    shuffle_traitors(j, why);
    Decks *decks = &amend(j, UNDER(why->rules[0]))->decks;
    if (decks->traitor_shuffled && !insert_sorted(&decks->traitor, card))
        bad_case(j, &decks->traitor, NOTE("the Traitor Deck has more cards than the game"), NULL);
}

Leader deal_traitor(Judgment *j, Faction faction, Rule why)
{
    const Leader card = draw_traitor(j, why);
    Position *position = amend(j, SAY(why, "{0} [0:draws|draw] {1} as a {2}", FACTION(faction),
                                      secret(set_of(faction), LEADER(card)),
                                      WORDS(faction == TLEILAXU ? "Face Dancer" : "traitor")));
    if (traitor_cards(j, faction) && !list_add(hand_in(position, faction), card))
        bad_case(j, traitor_cards(j, faction),
                 NOTE("{0} [0:holds|hold] far too many Traitor Cards", FACTION(faction)), NULL);
    return card;
}

void swap_traitor_card(Judgment *j, Faction faction, Leader out, Leader in, const Say *why)
{
    List *cards = hand_in(amend(j, why), faction);
    if (out && !list_remove(cards, out))
        list_remove(cards, LEADER_UNKNOWN);
    if (in && traitor_cards(j, faction))
        list_add(cards, in);
}

void give_back_traitor(Judgment *j, Faction faction, Leader card, Rule why)
{
    const List *held = traitor_cards(j, faction);
    require(j, !held || list_has(held, card) || list_has(held, LEADER_UNKNOWN),
            SAY(why, "{0} [0:does|do] not hold the card of {1}", FACTION(faction),
                secret(set_of(faction), LEADER(card))));
    return_traitor(j, card,
                   SAY(why, "{0} [0:shuffles|shuffle] the card of {1} into the Traitor Deck",
                       FACTION(faction), secret(set_of(faction), LEADER(card))));
    swap_traitor_card(j, faction, card, NO_LEADER, UNDER(why));
}
