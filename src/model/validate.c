#include "model/validate.h"

#include "model/variant.h"

bool reject(const Inspection *v, const void *culprit, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(v->error, format, arguments);
    va_end(arguments);
    diagnostic_help(v->error, "%s", help);
    *v->culprit = culprit;
    return false;
}

static const char *faction_called(Faction faction)
{
    return name_of(VOCABULARY_FACTION, faction).called;
}

static const char *place_called(Place place)
{
    return name_of(VOCABULARY_PLACE, place).called;
}

/* Counts a piece of which the game has one. */
static bool count_piece(const Inspection *v, uint8_t *counts, Vocabulary vocabulary, Id id, const void *where)
{
    return !id || ++counts[id] == 1 ||
           reject(v, where, "", "the %s `%s` is in two places", VOCABULARY_TABLE[vocabulary].noun,
                  id_text(vocabulary, id));
}

static bool count_pieces(const Inspection *v, uint8_t *counts, Vocabulary vocabulary, const List *list)
{
    for (int i = 0; i < list->count; i++)
        if (!count_piece(v, counts, vocabulary, list->items[i], list))
            return false;
    return true;
}

static bool count_terror(Inspection *v, const List *tokens)
{
    const int in_the_box = TERROR_COUNT - 2;
    for (int i = 0; i < tokens->count; i++)
        if (tokens->items[i] != TERROR_UNKNOWN &&
            !count_piece(v, v->terror, VOCABULARY_TERROR, tokens->items[i], tokens))
            return false;
    v->terror_tokens += tokens->count;
    return v->terror_tokens <= in_the_box ||
           reject(v, tokens, "", "there are only %d Terror tokens", in_the_box);
}

static bool count_cards(Inspection *v, const Id *cards, int count, const void *where)
{
    for (int i = 0; i < count; i++) {
        const Card card = (Card)cards[i];
        if (card_info(card)->stand_in || ++v->cards[card] <= card_copies(card))
            continue;
        return reject(v, where, "", "there %s only %d of the card `%s`, and the hands and decks hold more",
                      card_copies(card) == 1 ? "is" : "are", card_copies(card),
                      id_text(VOCABULARY_CARD, card));
    }
    return true;
}

static bool count_traitors(Inspection *v, const Id *leaders, int count, const void *where)
{
    for (int i = 0; i < count; i++) {
        const char *id = id_text(VOCABULARY_LEADER, leaders[i]);
        if (leaders[i] != LEADER_UNKNOWN && ++v->traitors[leaders[i]] > 1)
            return reject(v, where, "", "the Traitor Card of `%s` is in two places", id);
    }
    return true;
}

static int elite_owned(const Position *position, Faction faction)
{
    return is_variant(position) ? side_info(faction)->elite : faction_info(faction)->elite;
}

static bool count_group(Inspection *v, Faction faction, const Group *group)
{
    const Position *position = v->position;
    if (group->elite && !elite_owned(position, faction))
        return reject(v, group, "only Sardaukar, Fedaykin and Cyborgs are `elite`",
                      "there are no elite forces of %s", faction_called(faction));
    if (group->advisors && faction != BENE_GESSERIT)
        return reject(v, group, "", "only the Bene Gesserit have advisors, not %s", faction_called(faction));
    if (group->advisors && position->game == GAME_BASIC)
        return reject(v, group, "write `game: advanced`", "the Basic game has no advisors");
    if (group->no_field && faction != RICHESE)
        return reject(v, group, "", "only Richese has No-Field tokens, not %s", faction_called(faction));
    if (group->no_field && ++v->no_fields > 1)
        return reject(v, group, "", "only one No-Field token may be on the board at a time");
    v->tokens[faction] += group_tokens(*group);
    v->elite[faction] += group->elite;
    if (group_tokens(*group))
        v->last_group[faction] = group;
    if (group->elite)
        v->last_elite[faction] = group;
    return true;
}

static bool count_off_board(Inspection *v, Faction faction, const Group *group)
{
    if (group_is_empty(group))
        return true;
    if (group->advisors || group->no_field)
        return reject(v, group, "in reserve and in the Tanks, forces are `regular` or `elite`",
                      "%s only on the board", group->advisors ? "forces are advisors" : "a No-Field stands");
    return count_group(v, faction, group);
}

/* Plain numbers may include special forces, so `regular` has no limit of its own. */
static bool check_totals(const Inspection *v, Faction faction)
{
    const int owned = group_tokens(forces_owned(v->position, faction));
    const int elite = elite_owned(v->position, faction);
    if (v->tokens[faction] > owned)
        return reject(v, v->last_group[faction],
                      "the board, `reserves` and `tanks` count together; `reserves` may be left out",
                      "%d forces of %s are stated, and there are only %d", v->tokens[faction],
                      faction_called(faction), owned);
    if (v->elite[faction] > elite)
        return reject(v, v->last_elite[faction], "",
                      "%d elite forces of %s are stated, and there are only %d", v->elite[faction],
                      faction_called(faction), elite);
    return true;
}

static bool check_seat(Inspection *v, Faction faction, const int16_t *seat)
{
    if (*seat < 1 || *seat > SECTORS)
        return true;
    if (v->seated[*seat])
        return reject(v, seat, "", "%s and %s cannot both sit at sector %d", faction_called(v->seated[*seat]),
                      faction_called(faction), *seat);
    v->seated[*seat] = faction;
    return true;
}

static bool check_faction(Inspection *v, Faction faction)
{
    const FactionFacts *facts = &v->position->factions[faction];
    const Faction *ally = &v->position->alliances.ally[faction];
    if (*ally == faction)
        return reject(v, ally, "", "%s cannot be allied to itself", faction_called(faction));
    if (*ally && ally_of(v->position, *ally) != faction)
        return reject(v, ally, "", "%s cannot be in two alliances", faction_called(*ally));
    const int members = set_size(alliance_of(&v->position->alliances, faction));
    if (members > 2 && members > v->position->alliance_size) {
        const char *help =
            "write `alliances: [[atreides, fremen], [emperor, guild]]`, or allow more with `alliance_size`";
        return v->position->alliance_size > 2
                   ? reject(v, ally, help, "an alliance has at most the %d factions of `alliance_size`",
                            v->position->alliance_size)
                   : reject(v, ally, help, "an alliance is a pair of factions");
    }
    if (facts->nexus_card && ++v->nexus_cards[facts->nexus_card] > 1)
        return reject(v, &facts->nexus_card, "", "the Nexus Card `%s` is in two hands",
                      id_text(VOCABULARY_FACTION, facts->nexus_card));
    return count_off_board(v, faction, &facts->reserves) && count_off_board(v, faction, &facts->tanks) &&
           check_seat(v, faction, &facts->seat) &&
           count_cards(v, facts->hand.items, facts->hand.count, &facts->hand) &&
           count_traitors(v, facts->traitors.items, facts->traitors.count, &facts->traitors) &&
           count_traitors(v, facts->face_dancers.items, facts->face_dancers.count, &facts->face_dancers) &&
           count_pieces(v, v->tech, VOCABULARY_TECH, &facts->tech) &&
           count_pieces(v, v->stronghold_cards, VOCABULARY_STRONGHOLD_CARD, &facts->stronghold_cards) &&
           count_pieces(v, v->ambassadors, VOCABULARY_AMBASSADOR, &facts->ambassadors.supply) &&
           count_pieces(v, v->ambassadors, VOCABULARY_AMBASSADOR, &facts->ambassadors.used) &&
           count_pieces(v, v->ambassadors, VOCABULARY_AMBASSADOR, &facts->ambassadors.removed) &&
           count_terror(v, &facts->terror_supply);
}

static bool check_forces(Inspection *v, Place place, const PlaceFacts *facts)
{
    const Territory territory = territory_of(place);
    EACH_FACTION (faction) {
        const Group *group = &facts->forces[faction];
        if (group_is_empty(group))
            continue;
        if (is_homeworld(territory) && territory_info(territory)->native == faction)
            return reject(
                v, group, "state them as the faction's `reserves`; a Homeworld's `forces` are invaders only",
                "on %s, the forces of %s are the reserves", place_called(place), faction_called(faction));
        if (!count_group(v, faction, group))
            return false;
        if (group->advisors && group_fighters(forces_in(v->position, faction, territory)))
            return reject(v, group, "all their forces in one territory have the same stance",
                          "the Bene Gesserit have both advisors and fighters in %s",
                          name_of(VOCABULARY_TERRITORY, territory).called);
    }
    return true;
}

static bool check_site(const Inspection *v, Place place, const PlaceFacts *facts)
{
    const Territory territory = territory_of(place);
    const char *called = place_called(place);
    if (facts->within && (is_on_map(territory) || is_homeworld(territory)))
        return reject(v, &facts->within,
                      "`within` is for a Discovery location or the Hidden Mobile Stronghold",
                      "%s cannot lie within another place", called);
    if (facts->within && (facts->within == PLACE_RESERVES || !is_on_map(territory_of(facts->within))))
        return reject(v, &facts->within, "", "%s must lie within a territory of the map", called);
    if ((facts->occupier || facts->threshold) && !is_homeworld(territory))
        return reject(v, facts->occupier ? (const void *)&facts->occupier : &facts->threshold, "",
                      "%s is not a Homeworld, so it has no `%s`", called,
                      facts->occupier ? "occupier" : "threshold");
    if (facts->occupier && facts->occupier == territory_info(territory)->native)
        return reject(v, &facts->occupier, "", "%s cannot be occupied by its own natives", called);
    if (facts->ambassador && !is_stronghold(territory))
        return reject(v, &facts->ambassador, "",
                      "an Ambassador stands only in a stronghold, and %s is not one", called);
    if (facts->terror.count && is_homeworld(territory))
        return reject(v, &facts->terror, "", "a Terror token cannot lie on a Homeworld");
    if (facts->discovery && !is_on_map(territory))
        return reject(v, &facts->discovery, "", "a Discovery token lies only in a territory of the map");
    return true;
}

static bool check_place(Inspection *v, Place place)
{
    const PlaceFacts *facts = &v->position->board[place];
    if (place == PLACE_RESERVES)
        return reject(v, facts, "state them under the faction, as in `factions: {emperor: {reserves: 10}}`",
                      "`reserves` is not a place on the board");
    if (facts->aftermath && ++v->aftermaths > 1)
        return reject(v, &facts->aftermath, "", "the Atomics Aftermath token is in two places");
    return check_forces(v, place, facts) && check_site(v, place, facts) && count_terror(v, &facts->terror) &&
           count_piece(v, v->ambassadors, VOCABULARY_AMBASSADOR, facts->ambassador, &facts->ambassador) &&
           (facts->discovery == DISCOVERY_UNKNOWN ||
            count_piece(v, v->discoveries, VOCABULARY_DISCOVERY, facts->discovery, &facts->discovery));
}

static bool check_leader(Inspection *v, Leader leader)
{
    const LeaderFacts *facts = &v->position->leaders[leader];
    if (!leader_info(leader)->disc)
        return reject(v, facts, "", "`%s` has no leader disc, so it has no facts",
                      id_text(VOCABULARY_LEADER, leader));
    if (facts->face_down && !facts->in_tanks)
        return reject(v, &facts->face_down, "add `in_tanks: true`",
                      "a leader lies face down only in the Tanks");
    return !facts->skill || count_piece(v, v->skills, VOCABULARY_SKILL, facts->skill, &facts->skill);
}

static bool count_cards_for_sale(Inspection *v)
{
    const PhaseFacts *phase = &v->position->this_phase;
    const List *cache = &v->position->factions[RICHESE].cache,
               *unsold = &v->position->decks.treachery_removed;
    const Id lot = phase->auction.face_up ? phase->auction.face_up : phase->auction.card;
    return count_cards(v, cache->items, cache->count, cache) &&
           count_cards(v, unsold->items, unsold->count, unsold) &&
           count_cards(v, phase->row.items, phase->row.count, &phase->row) &&
           count_cards(v, &lot, lot != NO_CARD, &phase->auction);
}

static bool check_table(Inspection *v)
{
    const Position *position = v->position;
    const Decks *decks = &position->decks;
    for (int i = 0; i < position->cancelled_count; i++)
        if (!position->cancelled[i].rule)
            return reject(v, &position->cancelled[i],
                          "write it as {rule: guild.payment, faction: guild, until: phase}",
                          "a cancelled advantage needs its `rule`");
    return count_cards(v, decks->treachery.items, decks->treachery.count, &decks->treachery) &&
           count_cards(v, decks->treachery_discard.items, decks->treachery_discard.count,
                       &decks->treachery_discard) &&
           count_cards_for_sale(v) &&
           count_traitors(v, decks->traitor.items, decks->traitor.count, &decks->traitor);
}

static bool check_players(const Inspection *v, const Mentions *mentions)
{
    EACH_IN_SET (faction, mentions->all & ~players_of(v->position)) {
        if (mentions->proof[faction])
            return reject(v, mentions->proof[faction], "add it to `players`, or leave `players` out",
                          "this needs `%s`, which is not among `players`",
                          id_text(VOCABULARY_FACTION, faction));
    }
    return true;
}

static bool check_position(Inspection *v, Mentions *mentions)
{
    if (v->position->players_known)
        mentions_in_position(v->position, mentions);
    if (!validate_variant(v, mentions))
        return false;
    EACH_FACTION (faction) {
        if (!check_faction(v, faction))
            return false;
    }
    EACH_FILLED (place, v->position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        if (!check_place(v, (Place)place))
            return false;
    }
    EACH_FILLED (leader, v->position->leaders, sizeof(LeaderFacts), LEADER_COUNT) {
        if (!check_leader(v, (Leader)leader))
            return false;
    }
    EACH_FACTION (faction) {
        if (v->tokens[faction] && !check_totals(v, faction))
            return false;
    }
    return check_table(v) && check_players(v, mentions);
}

bool validate_position(const Position *position, const void **culprit, Diagnostic *error)
{
    return check_position(&(Inspection){.position = position, .culprit = culprit, .error = error},
                          &(Mentions){0});
}

bool validate_case(const Case *proposal, const void **culprit, Diagnostic *error)
{
    Inspection inspection = {.position = &proposal->position, .culprit = culprit, .error = error};
    Mentions mentions = {0};
    for (size_t i = 0; proposal->position.players_known && i < proposal->action_count; i++)
        mentions_in_action(&proposal->actions[i], &mentions);
    return check_position(&inspection, &mentions);
}
