#include "selfplay/checks/census.h"

static void count_list(uint8_t *counts, const List *list)
{
    for (int i = 0; i < list->count; i++)
        counts[list->items[i]]++;
}

static void count_pile(uint8_t *counts, const Pile *pile)
{
    for (int i = 0; i < pile->count; i++)
        counts[pile->items[i]]++;
}

static void count_forces(Census *census, Faction faction, Group group)
{
    census->regular[faction] += group.regular + group.advisors;
    census->elite[faction] += group.elite;
    census->no_fields += group.no_field != NO_NO_FIELD;
}

static void count_traitors(Census *census, const FactionFacts *facts)
{
    count_list(census->traitors, &facts->traitors);
    count_list(census->traitors, &facts->face_dancers);
    count_list(census->traitors, &facts->revealed_face_dancers);
    census->traitors[facts->loyal_leader]++;
    /* A card shown for Assassinate Leaders stays among the traitors until it is replaced. */
    for (int i = 0; i < facts->traitors_set_aside.count; i++) {
        const Id shown = facts->traitors_set_aside.items[i];
        if (!facts->traitor_owed || !list_has(&facts->traitors, shown))
            census->traitors[shown]++;
    }
}

static void count_faction(Census *census, Faction faction, const FactionFacts *facts)
{
    count_forces(census, faction, facts->reserves);
    count_forces(census, faction, facts->tanks);
    count_traitors(census, facts);
    count_list(census->cards, &facts->hand);
    count_list(census->cards, &facts->cache);
    count_list(census->stronghold_cards, &facts->stronghold_cards);
    count_list(census->ambassadors, &facts->ambassadors.supply);
    count_list(census->ambassadors, &facts->ambassadors.used);
    count_list(census->ambassadors, &facts->ambassadors.removed);
    count_list(census->terror, &facts->terror_supply);
    count_list(census->tech, &facts->tech);
    census->nexus_cards[facts->nexus_card]++;
    census->terror[TERROR_EXTORTION] += facts->extortion_pending;
    census->discoveries[DISCOVERY_ORNITHOPTER] += facts->ornithopter_token;
}

static void count_place(Census *census, Place place, const PlaceFacts *facts)
{
    EACH_FACTION (faction) {
        count_forces(census, faction, facts->forces[faction]);
    }
    census->ambassadors[facts->ambassador]++;
    count_list(census->terror, &facts->terror);
    census->discoveries[facts->discovery]++;
    count_list(census->discoveries, &facts->later_discoveries);
    if (facts->within)
        census->discoveries[vocabulary_find(VOCABULARY_DISCOVERY, id_text(VOCABULARY_PLACE, place))]++;
}

static void count_decks(Census *census, const Decks *decks)
{
    count_pile(census->cards, &decks->treachery);
    count_pile(census->cards, &decks->treachery_discard);
    count_list(census->cards, &decks->treachery_removed);
    count_pile(census->traitors, &decks->traitor);
    count_pile(census->spice_cards, &decks->spice);
    count_pile(census->spice_cards, &decks->spice_discard);
    count_pile(census->spice_cards, &decks->spice_discard_b);
    count_list(census->spice_cards, &decks->spice_set_aside);
    census->spice_cards[SPICE_CARD_SANDTROUT] += decks->sandtrout_waiting;
    count_list(census->nexus_cards, &decks->nexus_deck);
    count_list(census->discoveries, &decks->discoveries_spent);
}

Census take_census(const Position *position)
{
    Census census = {0};
    EACH_FACTION (faction) {
        count_faction(&census, faction, &position->factions[faction]);
    }
    EACH_PLACE (place) {
        if (!bytes_are_zero(&position->board[place], sizeof(PlaceFacts)))
            count_place(&census, place, &position->board[place]);
    }
    EACH_LEADER (leader) {
        census.skills[position->leaders[leader].skill]++;
    }
    count_decks(&census, &position->decks);
    count_list(census.cards, &position->this_phase.row);
    census.cards[position->this_phase.auction.card]++;
    census.cards[position->this_phase.auction.face_up]++;
    /* Once played, Family Atomics lies by the Shield Wall. */
    if (position->shield_wall == WALL_DESTROYED && !census.cards[CARD_FAMILY_ATOMICS])
        census.cards[CARD_FAMILY_ATOMICS]++;
    return census;
}
