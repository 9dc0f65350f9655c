/* Setting up a game without asking anyone. */
#ifndef MENTAT_ANALYSIS_NEW_GAME_H
#define MENTAT_ANALYSIS_NEW_GAME_H

#include "analysis/draft.h"
#include "judge/outcome.h"

/* Zero is ready for use. Release it with new_game_free(). */
typedef struct NewGame {
    Draft draft; /* with every answer that was supplied */
    Outcome outcome;
} NewGame;

/*
 * Judges a seeded case whose one action is `set-up`, answering each question that it leaves open. `seating`
 * is the order in which factions are to sit round the map, and may be empty. `game` borrows from `proposal`.
 */
void new_game_set_up(NewGame *game, const Case *proposal, const List *seating);
void new_game_free(NewGame *game);

#endif
