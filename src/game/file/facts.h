/*
 * A game's state as a value for each of a fixed set of paths. An entry keeps the old value of each that it
 * changed, so any earlier state is found without judging anything.
 */
#ifndef MENTAT_GAME_FILE_FACTS_H
#define MENTAT_GAME_FILE_FACTS_H

#include "game/state.h"

#define NO_VALUE "~"

typedef struct Fact {
    const char *path, *value; /* YAML on one line */
} Fact;

/* Sorted by path. */
typedef struct Facts {
    Fact *items;
    size_t count;
} Facts;

Facts facts_of_state(const GameState *state, Arena *arena);

/* The values in `before` of the paths at which the two differ. */
Facts facts_changed(const Facts *before, const Facts *after, Arena *arena);

/* Adds the path if need be, and gives the place for its value, which is NULL at first. */
const char **value_at_path(Facts *facts, const char *path, size_t length, Arena *arena);

/* As nested YAML: all of them, or those under one key. */
void write_facts(const Facts *facts, const char *under, Text *out);

#endif
