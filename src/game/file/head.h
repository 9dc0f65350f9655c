/* The first document of a game's file: the position, and under `record` all else that the next order needs.
 */
#ifndef MENTAT_GAME_FILE_HEAD_H
#define MENTAT_GAME_FILE_HEAD_H

#include "game/file/facts.h"
#include "input/reader.h"

void write_head(const GameState *state, const Facts *facts, size_t entries, Text *out);

/* `state` borrows from the reader. `entries` is NULL for a head that has been put together from facts. */
bool read_head(CaseReader *reader, GameState *state, size_t *entries, Arena *arena, Diagnostic *error);

/* For reading names in that game. */
Intake intake_for(const GameState *state, Arena *arena, Diagnostic *error);

#endif
