/* What the players agree on before a game. */
#include <string.h>

#include "model/variant.h"
#include "selfplay/player/propose.h"

enum { FEWEST_PLAYERS = 2, MOST_PLAYERS = 6, SHORTEST_GAME = 3, LONGEST_GAME = 10, VARIANT_ODDS = 12 };

static void choose_factions(Dice *dice, Position *position)
{
    const int players = FEWEST_PLAYERS + roll(dice, MOST_PLAYERS - FEWEST_PLAYERS + 1);
    while (position->players.count < players)
        list_include(&position->players, pick_id(dice, VOCABULARY_FACTION));
}

static void choose_modules(Dice *dice, Position *position)
{
    EACH_ID (module, VOCABULARY_MODULE) {
        const bool fits = module != MODULE_DUNE_FOR_THREE &&
                          (module != MODULE_STRONGHOLD_CARDS || position->game == GAME_ADVANCED);
        if (fits && one_in(dice, 2))
            list_add(&position->modules, (Id)module);
    }
}

static void take_seats(Dice *dice, Position *position)
{
    List free = {MOST_PLAYERS, {2, 5, 8, 11, 14, 17}};
    EACH_PLAYER (faction, position) {
        position->factions[faction].seat = (int16_t)pick_listed(dice, &free);
        list_remove(&free, (Id)position->factions[faction].seat);
    }
}

static void choose_readings(Dice *dice, Case *table)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        table->position.rulings[ruling] = pick_reading(dice, (Ruling)ruling);
        readings_set(&table->readings, (Ruling)ruling, table->position.rulings[ruling], SET_BY_CASE);
    }
}

void propose_table(Dice *dice, Case *table)
{
    memset(table, 0, sizeof *table);
    Position *position = &table->position;
    position->game_known = position->players_known = position->modules_known = true;
    position->game = one_in(dice, 3) ? GAME_BASIC : GAME_ADVANCED;
    if (one_in(dice, VARIANT_ODDS)) {
        position->players = set_as_list(variant_sides());
        list_add(&position->modules, MODULE_DUNE_FOR_THREE);
    } else {
        choose_factions(dice, position);
        choose_modules(dice, position);
    }
    if (!one_in(dice, 8))
        take_seats(dice, position);
    if (one_in(dice, 2))
        position->last_turn = (int16_t)(SHORTEST_GAME + roll(dice, LONGEST_GAME - SHORTEST_GAME));
    if (!one_in(dice, 3))
        choose_readings(dice, table);
}
