/* What is remembered while one case is read. Every function that takes it returns false with `error` filled.
 */
#ifndef MENTAT_INPUT_INTAKE_H
#define MENTAT_INPUT_INTAKE_H

#include "input/syntax/node.h"
#include "model/case.h"

/* Where a value was written. */
typedef struct Mark {
    const void *address;
    size_t size;
    const Node *node;
} Mark;

typedef struct Marks {
    Mark *items;
    size_t count, capacity;
} Marks;

typedef struct Intake {
    Arena *arena;
    Diagnostic *error;
    Marks *marks;     /* NULL where nothing will need locating */
    FactionSet named; /* the factions that have been keys of a map */

    /* A short name may wait for the players to be known. It reads as none, and the case is read again. */
    FactionSet players;
    bool players_settled, postponed;
} Intake;

/* A key and its value. `owner` is the faction whose facts, plan, action or choice it stands in, if any. */
typedef struct Entry {
    const Node *key, *value;
    Faction owner;
} Entry;

static inline Entry entry_at(const Node *map, size_t index, Faction owner)
{
    return (Entry){map->keys[index], map->items[index], owner};
}

/* Whether it was written, with a value. */
static inline bool is_given(Entry entry)
{
    return entry.value && entry.value->kind != NODE_EMPTY;
}

/* Blank, `[]` or `{}`. */
static inline bool is_hollow(const Node *node)
{
    return node->kind != NODE_SCALAR && node->count == 0;
}

/* The items of a list. Anything else but a hollow value stands for a list of one. */
size_t item_count(const Node *node);
Entry item_at(Entry list, size_t index);

/* A part of a scalar, as a scalar at the same place. */
Node *scalar_part(Intake *in, const Node *whole, const char *start, size_t length);

void intake_mark(Intake *in, const void *address, size_t size, Entry entry);

/* The node of the smallest value that holds `address`; NULL if none does. */
const Node *marks_find(const Marks *marks, const void *address);

/* "`KEY` takes WANTED, not ...". */
bool wrong_kind(Intake *in, Entry entry, const char *wanted);
bool need_map(Intake *in, Entry entry, const char *wanted);

/* `key` means `meaning`, as an earlier key or item did. */
bool given_twice(Intake *in, const Node *key, const char *meaning);

#endif
