/* The action `set-up`: from a list of factions to the first turn. */
#include "rules/phases/setup/setup.h"
#include "rules/phases/setup/powers.h"
#include "rules/rules.h"

enum { FEWEST_PLAYERS = 2, FIRST_CIRCLE = 2 };

int circle_sector(int circle)
{
    return FIRST_CIRCLE + circle * (SECTORS / PLAYER_CIRCLES);
}

/* Whether the position holds no more than what the players agree on beforehand. */
static bool is_untouched(const Position *position)
{
    Position rest = *position;
    rest.game = NO_GAME;
    rest.game_known = rest.players_known = rest.modules_known = false;
    rest.players = rest.modules = (List){0};
    rest.last_turn = 0;
    EACH_ID (ruling, VOCABULARY_RULING) {
        rest.rulings[ruling] = NO_READING;
    }
    EACH_FACTION (faction) {
        rest.factions[faction].seat = 0;
    }
    return records_equal(&POSITION_RECORD, &rest, &(Position){0});
}

static void check_table(Judgment *j, const Terms *terms)
{
    const int count = terms->intrigue ? terms->intrigue : now(j)->players.count;
    require(j, is_untouched(now(j)),
            SAY(RULE_SETUP_SEQUENCE,
                "this game has begun: before set-up a position states only the players, the game, "
                "the modules, rulings, last turn and seats"));
    require(j, count >= FEWEST_PLAYERS && count <= PLAYER_CIRCLES,
            SAY(RULE_SETUP_SEQUENCE, "the game is for 2 to 6 players, not {0}", NUMBER(count)));
    if (module(j, MODULE_STRONGHOLD_CARDS))
        require(j, advanced(j),
                SAY(RULE_STRONGHOLD_CARDS_CLAIM, "Stronghold Cards are used only in the Advanced game"));
}

static bool has_new_factions(const Judgment *j)
{
    return playing(j, ECAZ) || playing(j, MORITANI);
}

static void announce_game(Judgment *j)
{
    const bool new_modules = module(j, MODULE_HOMEWORLDS) || module(j, MODULE_NEXUS_CARDS) ||
                             module(j, MODULE_DISCOVERIES) || module(j, MODULE_ECAZ_MORITANI_CARDS);
    const Rule edition = advanced(j)                          ? RULE_TURN_ADVANCED_GAME
                         : new_modules || has_new_factions(j) ? RULE_EXPANSION_BASIC_GAME
                                                              : NO_RULE;
    Position *position = amend(
        j, SAY(RULES(RULE_SETUP_SEQUENCE, has_new_factions(j) ? RULE_EXPANSION_FACTIONS : NO_RULE, edition),
               "{0} play the {1} game", FACTIONS(players_of(now(j))), NAMED(VOCABULARY_GAME, now(j)->game)));
    position->game_known = position->players_known = position->modules_known = true;
    if (!position->last_turn)
        position->last_turn = (int16_t)usual_last_turn(position);
    if (position->modules.count)
        say(j, SAY(RULE_EXPANSION_MODULES, "they add {0}; other modules stay in the box",
                   LISTED(VOCABULARY_MODULE, position->modules)));
}

static Faction seated_in(const Judgment *j, int sector)
{
    EACH_PLAYER (faction, now(j)) {
        if (facts_of(j, faction)->seat == sector)
            return faction;
    }
    return NO_FACTION;
}

static int choose_seat(Judgment *j, Faction faction)
{
    const Rule rule = RULE_SETUP_SEQUENCE;
    Ask *q = question(j, faction, QUESTION_SEAT,
                      SAY(rule, "in which sector is the player circle of {0}?", FACTION(faction)));
    for (int sector = 1; sector <= SECTORS; sector++) {
        if (sector % (SECTORS / PLAYER_CIRCLES) != FIRST_CIRCLE)
            forbid_value(q, sector, SAY(rule, "the player circles are in sectors 2, 5, 8, 11, 14 and 17"));
        else if (seated_in(j, sector))
            forbid_value(q, sector,
                         SAY(rule, "the circle in sector {0} is taken by {1}", NUMBER(sector),
                             FACTION(seated_in(j, sector))));
        else
            offer_value(q, sector);
    }
    return ask(q)->terms.sector;
}

static void take_seats(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        const int stated = facts_of(j, faction)->seat, seat = stated ? stated : choose_seat(j, faction);
        amend(j, SAY(RULE_SETUP_SEQUENCE, "{0} [0:takes|take] the player circle in sector {1}",
                     FACTION(faction), NUMBER(seat)))
            ->factions[faction]
            .seat = (int16_t)seat;
    }
}

static void take_starting_spice(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        pay(j, BANK, faction, faction_info(faction)->spice,
            SAY(faction_info(faction)->setup, "{0} [0:starts|start] with {1} spice", FACTION(faction),
                NUMBER(faction_info(faction)->spice)));
        amend(j, UNDER(RULE_SETUP_SEQUENCE))->factions[faction].spice_known = true;
    }
}

static void begin_first_turn(Judgment *j)
{
    Position *position =
        amend(j, SAY(RULES(RULE_SETUP_SEQUENCE, RULE_TURN_LENGTH,
                           has_new_factions(j) ? RULE_EXPANSION_CORE_RULES : NO_RULE),
                     "turn 1 of at most {0} begins with the Storm phase", NUMBER(now(j)->last_turn)));
    position->turn = 1;
    position->phase = PHASE_STORM;
    position->shield_wall = WALL_STANDING;
}

static void set_up_factions(Judgment *j)
{
    make_prediction(j);
    if (module(j, MODULE_LEADER_SKILLS)) {
        deal_starting_cards(j);
        deal_skills(j);
    }
    choose_traitors(j);
    take_starting_spice(j);
    place_starting_forces(j);
    if (!module(j, MODULE_LEADER_SKILLS))
        deal_starting_cards(j);
    hand_out_faction_tokens(j);
    set_up_modules(j);
}

void judge_set_up(Judgment *j, const Terms *terms)
{
    check_table(j, terms);
    deal_factions(j, terms);
    announce_game(j);
    take_seats(j);
    shuffle_decks(j);
    if (in_variant(j))
        set_up_sides(j);
    else
        set_up_factions(j);
    begin_first_turn(j);
    headline(j, NOTE("the {0} game is set up for {1}", NAMED(VOCABULARY_GAME, now(j)->game),
                     FACTIONS(players_of(now(j)))));
}
