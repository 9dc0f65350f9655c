/* Whether a position fits Dune for Three, or is free of it. */
#include "base/memory.h"
#include "model/variant.h"

typedef struct Review {
    const Position *position;
    const void **culprit;
    Diagnostic *error;
} Review;

/* Returns false, for the caller to return. */
PRINTF_LIKE(4, 5)
static bool reject(const Review *review, const void *culprit, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(review->error, format, arguments);
    va_end(arguments);
    diagnostic_help(review->error, "%s", help);
    *review->culprit = culprit;
    return false;
}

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

static bool check_storm_card(const Review *review)
{
    EACH_FACTION (faction) {
        const int16_t *card = &review->position->factions[faction].storm_card;
        if (*card && faction != player_of(review->position, FREMEN))
            return reject(review, card, "state it under the faction that plays the Fremen",
                          "only the Fremen have a `storm_card`");
    }
    return true;
}

static bool check_table(const Review *review, const Mentions *mentions)
{
    static const char *const SIDES = "the sides are `atreides` (with the Fremen), `harkonnen` (with the "
                                     "Emperor) and `guild`";
    const Position *position = review->position;
    for (int i = 0; i < position->modules.count; i++)
        if (position->modules.items[i] != MODULE_DUNE_FOR_THREE)
            return reject(review, &position->modules, "leave one of them out",
                          "Dune for Three cannot be combined with the module `%s`",
                          id_text(VOCABULARY_MODULE, position->modules.items[i]));
    EACH_FACTION (faction) {
        const char *id = id_text(VOCABULARY_FACTION, faction);
        const bool is_side = set_has(variant_sides(), faction), listed = is_playing(position, faction);
        if (!is_side && (listed || mentions->proof[faction]))
            return reject(review, listed ? &position->players : mentions->proof[faction], SIDES,
                          "`%s` is not a side in Dune for Three", id);
        if (set_size(alliance_of(&position->alliances, faction)) > 1)
            return reject(review, &position->alliances.ally[faction], "leave `alliances` out",
                          "the sides of Dune for Three make no alliances");
    }
    return players_of(position) == variant_sides() ||
           reject(review, &position->players, SIDES, "Dune for Three is played by all three of its sides");
}

/* A piece is as foreign to the variant as the module that brings it. */
static bool bar(const Review *review, bool stated, const void *piece, Module module)
{
    return !stated || reject(review, piece, "leave out what that module brings",
                             "this needs the module `%s`, which Dune for Three cannot be combined with",
                             id_text(VOCABULARY_MODULE, module));
}

static bool bar_spice_cards(const Review *review, const void *pile, const Id *cards, int count)
{
    for (int i = 0; i < count; i++) {
        const Module module = cards[i] ? spice_card_module(cards[i]) : NO_MODULE;
        if (!bar(review, module != NO_MODULE, pile, module))
            return false;
    }
    return true;
}

static bool check_decks(const Review *review)
{
    const Decks *decks = &review->position->decks;
    const Pile *const piles[] = {&decks->spice, &decks->spice_discard, &decks->spice_discard_b};
    for (size_t i = 0; i < COUNT_OF(piles); i++)
        if (!bar_spice_cards(review, piles[i], piles[i]->items, piles[i]->count))
            return false;
    const List *aside = &decks->spice_set_aside;
    const SpiceCard *next = &review->position->factions[ATREIDES].next_spice_card;
    return bar_spice_cards(review, aside, aside->items, aside->count) &&
           bar_spice_cards(review, next, &(Id){*next}, 1) &&
           bar(review, decks->sandtrout_waiting, &decks->sandtrout_waiting, MODULE_IX_TLEILAXU_CARDS) &&
           bar(review, decks->nexus_deck.count, &decks->nexus_deck, MODULE_NEXUS_CARDS);
}

static bool check_holdings(const Review *review, const FactionFacts *facts)
{
    return bar(review, facts->nexus_card, &facts->nexus_card, MODULE_NEXUS_CARDS) &&
           bar(review, facts->tech.count, &facts->tech, MODULE_TECH_TOKENS) &&
           bar(review, facts->stronghold_cards.count, &facts->stronghold_cards, MODULE_STRONGHOLD_CARDS) &&
           bar(review, facts->ornithopter_token, &facts->ornithopter_token, MODULE_DISCOVERIES);
}

static bool check_places(const Review *review)
{
    EACH_FILLED (place, review->position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        const PlaceFacts *facts = &review->position->board[place];
        const Terrain terrain = terrain_of(territory_of((Place)place));
        if (!bar(review, terrain == TERRAIN_HOMEWORLD, facts, MODULE_HOMEWORLDS) ||
            !bar(review, terrain == TERRAIN_LOCATION, facts, MODULE_DISCOVERIES) ||
            !bar(review, facts->discovery, &facts->discovery, MODULE_DISCOVERIES))
            return false;
    }
    return true;
}

static bool check_leader(const Review *review, Leader leader)
{
    const Position *position = review->position;
    const LeaderFacts *facts = &position->leaders[leader];
    const char *id = id_text(VOCABULARY_LEADER, leader);
    const Faction holder = leader_holder(position, leader);
    const Territory territory = territory_at(facts->at);
    if (bytes_are_zero(facts, sizeof *facts))
        return true;
    if (!leader_home(position, leader))
        return reject(review, facts, "`mentat rule dune-for-three.leaders` names them",
                      "`%s` is not one of the leaders of Dune for Three", id);
    if (!bar(review, facts->skill, &facts->skill, MODULE_LEADER_SKILLS))
        return false;
    if (facts->in_tanks && variant_fact_of_leader(facts))
        return reject(review, variant_fact_of_leader(facts), "leave it out, or `in_tanks`",
                      "`%s` is in the Tanks, and this is a fact of a living leader", id);
    if ((facts->prisoner || facts->guard) && !is_prisoner(position, leader))
        return reject(review, facts, "state `held_by`, another side, and `prisoner: true`",
                      "`%s` is nobody's prisoner", id);
    if (facts->guard && (facts->at || leader_holder(position, facts->guard) != holder ||
                         position->leaders[facts->guard].in_tanks || is_prisoner(position, facts->guard)))
        return reject(review, &facts->guard, "give either `at` or `guard`",
                      "a prisoner's one guard is a group or a living leader of its captor");
    if (facts->at && !territory && is_prisoner(position, leader))
        return reject(review, &facts->at, "name the territory of its guards, or a leader as its `guard`",
                      "a prisoner is kept on the planet under guard");
    if (facts->at && holder == GUILD && !is_prisoner(position, leader))
        return reject(review, &facts->at, "leave `at` out", "the Guild's leaders have no place");
    if (territory && group_size(forces_on_board(position, holder)) &&
        !group_size(forces_in(position, holder, territory)))
        return reject(review, &facts->at, "a leader on the map is with a group of the side that holds it",
                      "`%s` has no forces in `%s` for `%s` to be with", id_text(VOCABULARY_FACTION, holder),
                      id_text(VOCABULARY_TERRITORY, territory), id);
    return true;
}

static bool check_traitors(const Review *review, const List *traitors)
{
    for (int i = 0; i < traitors->count; i++)
        if (traitors->items[i] != LEADER_UNKNOWN && !leader_home(review->position, traitors->items[i]))
            return reject(review, traitors, "`mentat rule dune-for-three.leaders` names the leaders",
                          "Dune for Three has no Traitor Card for `%s`",
                          id_text(VOCABULARY_LEADER, traitors->items[i]));
    return true;
}

static bool check_tokens(const Review *review)
{
    int total = 0;
    EACH_PLACE (place) {
        const PlaceFacts *facts = &review->position->board[place];
        total += facts->atreides_tokens;
        if (facts->atreides_tokens > facts->forces[ATREIDES].regular)
            return reject(review, &facts->atreides_tokens, "they are counted among `forces.atreides`",
                          "the Atreides side has only %d regular forces here",
                          facts->forces[ATREIDES].regular);
        if (total > side_info(ATREIDES)->atreides_tokens)
            return reject(review, &facts->atreides_tokens, "the side's other forces are Fremen",
                          "there are only %d Atreides tokens", side_info(ATREIDES)->atreides_tokens);
    }
    return true;
}

static bool check_entrants(const Review *review)
{
    EACH_TERRITORY (territory) {
        const Entrants *entrants = &review->position->entered[territory];
        const FactionSet named = set_of(entrants->last) | set_of(entrants->before);
        if (named & ~variant_sides() || (entrants->before && set_size(named) < 2))
            return reject(review, entrants, "write it as {last: harkonnen, before: guild}",
                          "`last` names a side, and `before` another side");
    }
    return true;
}

bool validate_variant(const Position *position, const Mentions *mentions, const void **culprit,
                      Diagnostic *error)
{
    const Review *review = &(Review){position, culprit, error};
    if (!is_variant(position)) {
        const void *fact = variant_fact(position);
        return fact ? reject(review, fact, "add `modules: [dune-for-three]`, or leave it out",
                             "this fact belongs to Dune for Three")
                    : check_storm_card(review);
    }
    if (!check_table(review, mentions) || !check_decks(review) || !check_places(review))
        return false;
    EACH_LEADER (leader) {
        if (!check_leader(review, leader))
            return false;
    }
    EACH_PLAYER (side, position) {
        if (!check_traitors(review, &position->factions[side].traitors) ||
            !check_holdings(review, &position->factions[side]))
            return false;
    }
    const bool *dead = &position->factions[ATREIDES].kwisatz_haderach.in_tanks;
    if (*dead)
        return reject(review, dead, "write `leaders: {paul-muaddib: tanks}`",
                      "in Dune for Three the Kwisatz Haderach is lost only with Paul");
    return check_tokens(review) && check_entrants(review) && check_storm_card(review);
}
