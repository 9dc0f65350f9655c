/* Setting up a game without asking anyone. */
#ifndef MENTAT_ANALYSIS_NEW_GAME_H
#define MENTAT_ANALYSIS_NEW_GAME_H

#include "judge/outcome.h"

/* Zero is ready for use. Release it with new_game_free(). */
typedef struct NewGame {
    Case proposal; /* with every answer that was supplied */
    Action action;
    Outcome outcome;
    Arena arena;
} NewGame;

/*
 * Judges a seeded case whose one action is `set-up`, answering each question that it leaves open. `seating`
 * is the order in which factions are to sit round the map, and may be empty. `game` borrows from `proposal`.
 */
void new_game_set_up(NewGame *game, const Case *proposal, const List *seating);
void new_game_free(NewGame *game);

#endif
