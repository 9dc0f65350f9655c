#include "model/variant.h"

_Static_assert((int)POST_ARRAKEEN == (int)TERRITORY_ARRAKEEN, "a Post begins as a Territory does");

FactionSet variant_sides(void)
{
    FactionSet sides = 0;
    EACH_ID (side, VOCABULARY_VARIANT_SIDE) {
        sides |= set_of(variant_side_info(side)->faction);
    }
    return sides;
}

const VariantSideInfo *side_info(Faction faction)
{
    EACH_ID (side, VOCABULARY_VARIANT_SIDE) {
        if (LISTS(variant_side_info(side), factions, faction))
            return variant_side_info(side);
    }
    return variant_side_info(NO_VARIANT_SIDE);
}

Faction player_of(const Position *position, Faction faction)
{
    return is_variant(position) && side_info(faction)->faction ? side_info(faction)->faction : faction;
}

static const VariantSideInfo *roster_with(Leader leader)
{
    EACH_ID (side, VOCABULARY_VARIANT_SIDE) {
        const VariantSideInfo *info = variant_side_info(side);
        if (LISTS(info, leaders, leader))
            return info;
    }
    return variant_side_info(NO_VARIANT_SIDE);
}

Faction leader_home(const Position *position, Leader leader)
{
    return is_variant(position) ? roster_with(leader)->faction : leader_info(leader)->faction;
}

int usual_last_turn(const Position *position)
{
    enum { PRINTED_LAST_TURN = 10 };
    return is_variant(position) ? VARIANT_FIGURES->last_turn : PRINTED_LAST_TURN;
}

int usual_hand_limit(const Position *position, Faction faction)
{
    return is_variant(position) ? side_info(faction)->hand_limit : faction_info(faction)->hand_limit;
}

int starting_hand(const Position *position, Faction faction)
{
    return is_variant(position) ? side_info(faction)->starting_cards : faction_info(faction)->starting_cards;
}

bool has_reserves_on_planet(const Position *position, Faction faction)
{
    return is_variant(position) ? side_info(faction)->reserves_on_planet
                                : faction_info(faction)->reserves_on_planet;
}

Faction elite_namesake(Faction faction)
{
    const VariantSideInfo *side = side_info(faction);
    return side->elite ? side->factions[side->factions_count - 1] : faction;
}

bool is_loyal(Leader leader)
{
    const VariantSideInfo *side = roster_with(leader);
    return LISTS(side, loyal, leader);
}

bool is_listed_sister(Leader leader)
{
    return LISTS(VARIANT_FIGURES, sisters, leader);
}

Post starting_post(Leader leader)
{
    const VariantSideInfo *side = roster_with(leader);
    return LISTS(side, start_south, leader) ? POST_SOUTH : POST_OFF_PLANET;
}

bool is_prisoner(const Position *position, Leader leader)
{
    const LeaderFacts *facts = &position->leaders[leader];
    return !facts->in_tanks && facts->held_by && facts->held_by != leader_home(position, leader) &&
           (facts->prisoner || facts->held_by != GUILD);
}

int atreides_tokens_unplaced(const Position *position)
{
    int left = side_info(ATREIDES)->atreides_tokens;
    EACH_PLACE (place) {
        left -= position->board[place].atreides_tokens;
    }
    return left;
}

int atreides_tokens_at(const Position *position, Place place)
{
    const PlaceFacts *facts = &position->board[place];
    if (!facts->forces[ATREIDES].regular)
        return 0;
    const int most =
        facts->atreides_tokens_known ? facts->atreides_tokens : atreides_tokens_unplaced(position);
    return facts->forces[ATREIDES].regular < most ? facts->forces[ATREIDES].regular : most;
}

void carry_atreides_tokens(Position *position, Place from, Place to)
{
    PlaceFacts *source = &position->board[from], *target = &position->board[to];
    if (!source->atreides_tokens_known && !target->atreides_tokens_known)
        return;
    target->atreides_tokens =
        (int16_t)(atreides_tokens_at(position, from) + atreides_tokens_at(position, to));
    target->atreides_tokens_known = true;
    source->atreides_tokens = 0;
    source->atreides_tokens_known = false;
}

/* Special forces, captures and the Kwisatz Haderach are in the variant's Basic game too. */
static bool needs_advanced_game(const Action *action)
{
    EACH_FACTION (faction) {
        if (action->terms.plans[faction].spice || action->terms.plans[faction].dial % 2)
            return true;
    }
    for (size_t i = 0; i < action->choice_count; i++) {
        const Choice *choice = &action->choices[i];
        if (choice->key.question == QUESTION_SPECIAL_KARAMA && choice->key.who == GUILD &&
            choice->answer.word != REPLY_PASS)
            return true;
    }
    return action->terms.pile == SPICE_PILE_B;
}

void complete_variant_case(Case *proposal)
{
    Position *position = &proposal->position;
    bool advanced = position->decks.spice_discard_b.count;
    if (!position->players_known)
        position->players = set_as_list(variant_sides());
    position->players_known = true;
    for (size_t i = 0; i < proposal->action_count; i++) {
        Action *action = &proposal->actions[i];
        advanced |= needs_advanced_game(action);
        if (action->kind == DO_RIDE && !action->terms.by)
            action->terms.by = ATREIDES;
    }
    if (position->game_known && position->game)
        return;
    proposal->game_inferred = position->game_known = advanced;
    position->game = advanced ? GAME_ADVANCED : GAME_BASIC;
}
