/* The first document of a game's file is a position with one more key. The rest is history, and no case. */
#ifndef MENTAT_INPUT_GAME_HEAD_H
#define MENTAT_INPUT_GAME_HEAD_H

#include "input/intake.h"

#define GAME_RECORD "record"
#define GAME_IN_HAND "in_hand"

enum { GAME_FORMAT = 1 };

/* Takes that key out of `root`, and gives its value; NULL if this is no game. */
bool unwrap_game(Intake *in, Node *root, const Node **record);

bool read_game_seed(const Node *record, uint64_t *seed, Diagnostic *error);

/* If a battle is being fought, makes it the action of the case, which is then live. */
bool read_battle_in_hand(Intake *in, const Node *record, Case *proposal);

#endif
