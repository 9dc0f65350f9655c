/* Whether a position fits Dune for Three, or is free of it. */
#include "base/memory.h"
#include "model/validate.h"
#include "model/variant.h"

static const void *variant_fact_of_leader(const LeaderFacts *facts)
{
    if (facts->at || facts->guard)
        return facts->at ? (const void *)&facts->at : &facts->guard;
    if (facts->prisoner)
        return &facts->prisoner;
    return facts->poisoned ? &facts->poisoned : NULL;
}

/* The first fact stated that only the variant has. */
static const void *variant_fact(const Position *position)
{
    EACH_FILLED (leader, position->leaders, sizeof(LeaderFacts), LEADER_COUNT) {
        if (variant_fact_of_leader(&position->leaders[leader]))
            return variant_fact_of_leader(&position->leaders[leader]);
    }
    EACH_PLACE (place) {
        if (position->board[place].atreides_tokens_known)
            return &position->board[place].atreides_tokens;
    }
    EACH_FACTION (faction) {
        const FactionFacts *facts = &position->factions[faction];
        if (facts->eliminated || facts->variant_karama_used)
            return facts->eliminated ? &facts->eliminated : &facts->variant_karama_used;
        if (facts->this_turn.assigned)
            return &facts->this_turn.assigned;
    }
    if (position->this_phase.kanly_fought.count)
        return &position->this_phase.kanly_fought;
    return bytes_are_zero(position->entered, sizeof position->entered) ? NULL : position->entered;
}

static bool check_storm_card(const Inspection *v)
{
    EACH_FACTION (faction) {
        const int16_t *card = &v->position->factions[faction].storm_card;
        if (*card && faction != player_of(v->position, FREMEN))
            return reject(v, card, "state it under the faction that plays the Fremen",
                          "only the Fremen have a `storm_card`");
    }
    return true;
}

static bool check_table(const Inspection *v, const Mentions *mentions)
{
    static const char *const SIDES = "the sides are `atreides` (with the Fremen), `harkonnen` (with the "
                                     "Emperor) and `guild`";
    const Position *position = v->position;
    for (int i = 0; i < position->modules.count; i++)
        if (position->modules.items[i] != MODULE_DUNE_FOR_THREE)
            return reject(v, &position->modules, "leave one of them out",
                          "Dune for Three cannot be combined with the module `%s`",
                          id_text(VOCABULARY_MODULE, position->modules.items[i]));
    EACH_FACTION (faction) {
        const char *id = id_text(VOCABULARY_FACTION, faction);
        const bool is_side = set_has(variant_sides(), faction), listed = is_playing(position, faction);
        if (!is_side && (listed || mentions->proof[faction]))
            return reject(v, listed ? &position->players : mentions->proof[faction], SIDES,
                          "`%s` is not a side in Dune for Three", id);
        if (set_size(alliance_of(&position->alliances, faction)) > 1)
            return reject(v, &position->alliances.ally[faction], "leave `alliances` out",
                          "the sides of Dune for Three make no alliances");
    }
    return players_of(position) == variant_sides() ||
           reject(v, &position->players, SIDES, "Dune for Three is played by all three of its sides");
}

/* A piece is as foreign to the variant as the module that brings it. */
static bool bar(const Inspection *v, bool stated, const void *piece, Module module)
{
    return !stated || reject(v, piece, "leave out what that module brings",
                             "this needs the module `%s`, which Dune for Three cannot be combined with",
                             id_text(VOCABULARY_MODULE, module));
}

static bool bar_spice_cards(const Inspection *v, const void *pile, const Id *cards, int count)
{
    for (int i = 0; i < count; i++) {
        const Module module = cards[i] ? spice_card_module(cards[i]) : NO_MODULE;
        if (!bar(v, module != NO_MODULE, pile, module))
            return false;
    }
    return true;
}

static bool check_decks(const Inspection *v)
{
    const Decks *decks = &v->position->decks;
    const Pile *const piles[] = {&decks->spice, &decks->spice_discard, &decks->spice_discard_b};
    for (size_t i = 0; i < COUNT_OF(piles); i++)
        if (!bar_spice_cards(v, piles[i], piles[i]->items, piles[i]->count))
            return false;
    const List *aside = &decks->spice_set_aside;
    const SpiceCard *next = &v->position->factions[ATREIDES].next_spice_card;
    return bar_spice_cards(v, aside, aside->items, aside->count) &&
           bar_spice_cards(v, next, &(Id){*next}, 1) &&
           bar(v, decks->sandtrout_waiting, &decks->sandtrout_waiting, MODULE_IX_TLEILAXU_CARDS) &&
           bar(v, decks->nexus_deck.count, &decks->nexus_deck, MODULE_NEXUS_CARDS);
}

static bool check_holdings(const Inspection *v, const FactionFacts *facts)
{
    return bar(v, facts->nexus_card, &facts->nexus_card, MODULE_NEXUS_CARDS) &&
           bar(v, facts->tech.count, &facts->tech, MODULE_TECH_TOKENS) &&
           bar(v, facts->stronghold_cards.count, &facts->stronghold_cards, MODULE_STRONGHOLD_CARDS) &&
           bar(v, facts->ornithopter_token, &facts->ornithopter_token, MODULE_DISCOVERIES);
}

static bool check_places(const Inspection *v)
{
    EACH_FILLED (place, v->position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        const PlaceFacts *facts = &v->position->board[place];
        const Terrain terrain = terrain_of(territory_of((Place)place));
        if (!bar(v, terrain == TERRAIN_HOMEWORLD, facts, MODULE_HOMEWORLDS) ||
            !bar(v, terrain == TERRAIN_LOCATION, facts, MODULE_DISCOVERIES) ||
            !bar(v, facts->discovery, &facts->discovery, MODULE_DISCOVERIES))
            return false;
    }
    return true;
}

static bool check_leader(const Inspection *v, Leader leader)
{
    const Position *position = v->position;
    const LeaderFacts *facts = &position->leaders[leader];
    const char *id = id_text(VOCABULARY_LEADER, leader);
    const Faction holder = leader_holder(position, leader);
    const Territory territory = territory_at(facts->at);
    if (bytes_are_zero(facts, sizeof *facts))
        return true;
    if (!leader_home(position, leader))
        return reject(v, facts, "`mentat rule dune-for-three.leaders` names them",
                      "`%s` is not one of the leaders of Dune for Three", id);
    if (!bar(v, facts->skill, &facts->skill, MODULE_LEADER_SKILLS))
        return false;
    if (facts->in_tanks && variant_fact_of_leader(facts))
        return reject(v, variant_fact_of_leader(facts), "leave it out, or `in_tanks`",
                      "`%s` is in the Tanks, and this is a fact of a living leader", id);
    if ((facts->prisoner || facts->guard) && !is_prisoner(position, leader))
        return reject(v, facts, "state `held_by`, another side, and `prisoner: true`",
                      "`%s` is nobody's prisoner", id);
    if (facts->guard && (facts->at || leader_holder(position, facts->guard) != holder ||
                         position->leaders[facts->guard].in_tanks || is_prisoner(position, facts->guard)))
        return reject(v, &facts->guard, "give either `at` or `guard`",
                      "a prisoner's one guard is a group or a living leader of its captor");
    if (facts->at && !territory && is_prisoner(position, leader))
        return reject(v, &facts->at, "name the territory of its guards, or a leader as its `guard`",
                      "a prisoner is kept on the planet under guard");
    if (facts->at && holder == GUILD && !is_prisoner(position, leader))
        return reject(v, &facts->at, "leave `at` out", "the Guild's leaders have no place");
    if (territory && group_size(forces_on_board(position, holder)) &&
        !group_size(forces_in(position, holder, territory)))
        return reject(v, &facts->at, "a leader on the map is with a group of the side that holds it",
                      "`%s` has no forces in `%s` for `%s` to be with", id_text(VOCABULARY_FACTION, holder),
                      id_text(VOCABULARY_TERRITORY, territory), id);
    return true;
}

static bool check_traitors(const Inspection *v, const List *traitors)
{
    for (int i = 0; i < traitors->count; i++)
        if (traitors->items[i] != LEADER_UNKNOWN && !leader_home(v->position, traitors->items[i]))
            return reject(v, traitors, "`mentat rule dune-for-three.leaders` names the leaders",
                          "Dune for Three has no Traitor Card for `%s`",
                          id_text(VOCABULARY_LEADER, traitors->items[i]));
    return true;
}

static bool check_tokens(const Inspection *v)
{
    int total = 0;
    EACH_PLACE (place) {
        const PlaceFacts *facts = &v->position->board[place];
        total += facts->atreides_tokens;
        if (facts->atreides_tokens > facts->forces[ATREIDES].regular)
            return reject(v, &facts->atreides_tokens, "they are counted among `forces.atreides`",
                          "the Atreides side has only %d regular forces here",
                          facts->forces[ATREIDES].regular);
        if (total > side_info(ATREIDES)->atreides_tokens)
            return reject(v, &facts->atreides_tokens, "the side's other forces are Fremen",
                          "there are only %d Atreides tokens", side_info(ATREIDES)->atreides_tokens);
    }
    return true;
}

static bool check_entrants(const Inspection *v)
{
    EACH_TERRITORY (territory) {
        const Entrants *entrants = &v->position->entered[territory];
        const FactionSet named = set_of(entrants->last) | set_of(entrants->before);
        if (named & ~variant_sides() || (entrants->before && set_size(named) < 2))
            return reject(v, entrants, "write it as {last: harkonnen, before: guild}",
                          "`last` names a side, and `before` another side");
    }
    return true;
}

bool validate_variant(const Inspection *v, const Mentions *mentions)
{
    const Position *position = v->position;
    if (!is_variant(position)) {
        const void *fact = variant_fact(position);
        return fact ? reject(v, fact, "add `modules: [dune-for-three]`, or leave it out",
                             "this fact belongs to Dune for Three")
                    : check_storm_card(v);
    }
    if (!check_table(v, mentions) || !check_decks(v) || !check_places(v))
        return false;
    EACH_LEADER (leader) {
        if (!check_leader(v, leader))
            return false;
    }
    EACH_PLAYER (side, position) {
        if (!check_traitors(v, &position->factions[side].traitors) ||
            !check_holdings(v, &position->factions[side]))
            return false;
    }
    const bool *dead = &position->factions[ATREIDES].kwisatz_haderach.in_tanks;
    if (*dead)
        return reject(v, dead, "write `leaders: {paul-muaddib: tanks}`",
                      "in Dune for Three the Kwisatz Haderach is lost only with Paul");
    return check_tokens(v) && check_entrants(v) && check_storm_card(v);
}
