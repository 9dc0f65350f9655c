/* Facts that do not fit the game being played, or the point that it has reached. */
#include <string.h>

#include "analysis/warnings/checks.h"

enum { FEWEST_PLAYERS = 2, MOST_PLAYERS = 6 };

static void check_table(const Position *position, Warnings *warnings)
{
    const int players = position->players.count;
    warn_if(warnings, players > MOST_PLAYERS || (position->players_known && players < FEWEST_PLAYERS),
            SAY(RULE_SETUP_SEQUENCE, "the game is for 2 to 6 players, not {0}", NUMBER(players)));
    warn_if(warnings, position->turn > last_turn_of(position),
            SAY(RULE_TURN_LENGTH, "it is turn {0}, but the game ends after turn {1}{2}",
                NUMBER(position->turn), NUMBER(last_turn_of(position)),
                WORDS(position->last_turn ? "" : " unless the players agreed on a later one")));
    const List seated = order_by_seats(position);
    warn_if(warnings,
            seated.count && position->order.count == seated.count &&
                memcmp(seated.items, position->order.items, seated.count * sizeof *seated.items) != 0,
            SAY(RULE_STORM_ORDER, "the stated storm order is not that of the seats, which is {0}",
                LISTED(VOCABULARY_FACTION, seated)));
}

/* Only Ecaz can make an alliance before the first Nexus. */
static void check_first_turn(const Position *position, const Readings *readings, Warnings *warnings)
{
    /* Some tables let the Great Maker's worm, or the Thumper's, appear on the first turn. */
    const bool worm = reading_in_force(readings, RULING_THUMPER_WORM) == READING_APPEARS ||
                      reading_in_force(readings, RULING_GREAT_MAKER_FIRST_TURN) == READING_APPEARS;
    warn_if(warnings, !worm && position->this_phase.nexus,
            SAY(RULE_SPICE_BLOW_FIRST_TURN, "a Nexus is open, but the first turn has none"));
    warn_if(warnings, position->shield_wall == WALL_DESTROYED,
            SAY(RULE_CARD_FAMILY_ATOMICS, "the Shield Wall cannot be destroyed on the first turn"));
    EACH_PLAYER (faction, position) {
        const Faction partner = ally_of(position, faction);
        warn_if(warnings, !worm && partner > faction && faction != ECAZ && partner != ECAZ,
                SAY(RULES(RULE_ALLIANCE_FORMATION, RULE_SPICE_BLOW_FIRST_TURN),
                    "{0} and {1} are allied, but the first turn has no Nexus", FACTION(faction),
                    FACTION(partner)));
        warn_if(warnings, position->factions[faction].stronghold_cards.count,
                SAY(RULE_STRONGHOLD_CARDS_CLAIM, "{0} cannot hold a Stronghold Card on the first turn",
                    FACTION(faction)));
    }
}

static void check_deeds(const Position *position, Faction faction, Warnings *warnings)
{
    const TurnFacts *turn = &position->factions[faction].this_turn;
    const struct {
        bool done;
        Phase phase;
        const char *deed;
    } deeds[] = {
        {turn->charity, action_kind_info(DO_CHARITY)->phase, "claimed Charity"},
        {turn->ambassadors_placed > 0, action_kind_info(DO_PLACE_AMBASSADOR)->phase, "placed an Ambassador"},
        {turn->shipped, action_kind_info(DO_SHIP)->phase, "shipped"},
        {turn->moves > 0, action_kind_info(DO_MOVE)->phase, "moved"},
    };
    for (size_t i = 0; i < sizeof deeds / sizeof *deeds; i++)
        warn_if(warnings, deeds[i].done && position->phase && position->phase < deeds[i].phase,
                SAY(RULE_TURN_SEQUENCE, "{0} [0:has|have] {1} this turn, but {2} is still to come",
                    FACTION(faction), WORDS(deeds[i].deed), PHASE(deeds[i].phase)));
}

/* The modules whose pieces the position shows, a bit for each. */
static unsigned modules_shown(const Position *position)
{
    unsigned shown = 0;
    EACH_PLAYER (faction, position) {
        const FactionFacts *facts = &position->factions[faction];
        shown |= (unsigned)(facts->tech.count > 0) << MODULE_TECH_TOKENS;
        shown |= (unsigned)(facts->stronghold_cards.count > 0) << MODULE_STRONGHOLD_CARDS;
        shown |= (unsigned)(facts->nexus_card != NO_FACTION) << MODULE_NEXUS_CARDS;
    }
    EACH_LEADER (leader) {
        shown |= (unsigned)(position->leaders[leader].skill != NO_SKILL) << MODULE_LEADER_SKILLS;
    }
    EACH_FILLED (place, position->board, sizeof(PlaceFacts), PLACE_COUNT) {
        const Terrain terrain = terrain_of(territory_of((Place)place));
        shown |= (unsigned)(terrain == TERRAIN_HOMEWORLD) << MODULE_HOMEWORLDS;
        shown |= (unsigned)(terrain == TERRAIN_LOCATION || position->board[place].discovery)
                 << MODULE_DISCOVERIES;
    }
    return shown;
}

static void check_modules(const Position *position, Warnings *warnings)
{
    const unsigned shown = modules_shown(position);
    for (Module module = 1; module < MODULE_COUNT; module++)
        warn_if(warnings, (shown >> module & 1) && !has_module(position, module),
                SAY(RULE_EXPANSION_MODULES, "the position uses {0:name}, which the modules in play leave out",
                    NAMED(VOCABULARY_MODULE, module)));
}

/* What the position shows of the Advanced game, in words; NULL if nothing. */
static const char *advanced_fact(const Position *position)
{
    if (position->decks.spice_discard_b.count || position->this_phase.first_blow_done)
        return "a second spice blow";
    if (position->factions[FREMEN].storm_card)
        return "a Storm Card";
    if (!bytes_are_zero(&position->factions[ATREIDES].kwisatz_haderach, sizeof(KwisatzHaderach)))
        return "the Kwisatz Haderach";
    if (position->factions[MORITANI].assassinated.count)
        return "Assassinate Leaders";
    if (has_module(position, MODULE_STRONGHOLD_CARDS) ||
        modules_shown(position) >> MODULE_STRONGHOLD_CARDS & 1)
        return "Stronghold Cards";
    EACH_PLAYER (faction, position) {
        if (position->factions[faction].special_karama_used)
            return "a special Karama power";
    }
    EACH_LEADER (leader) {
        const Faction holder = position->leaders[leader].held_by;
        if (holder && holder != leader_info(leader)->faction && leader != LEADER_DUKE_VIDAL)
            return "a leader held by another faction";
    }
    return NULL;
}

static void check_basic_game(const Position *position, Warnings *warnings)
{
    const char *fact = advanced_fact(position);
    warn_if(
        warnings, fact,
        SAY(RULE_TURN_ADVANCED_GAME, "the game is Basic, but only the Advanced game has {0}", WORDS(fact)));
}

void warn_of_game(const Position *position, const Readings *readings, Warnings *warnings)
{
    check_table(position, warnings);
    if (position->turn == 1)
        check_first_turn(position, readings, warnings);
    EACH_PLAYER (faction, position) {
        check_deeds(position, faction, warnings);
    }
    if (position->modules_known)
        check_modules(position, warnings);
    if (position->game_known && position->game == GAME_BASIC && !is_variant(position))
        check_basic_game(position, warnings);
}
