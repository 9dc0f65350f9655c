/* How one position differs from another, field by field. */
#ifndef MENTAT_ANALYSIS_CHANGES_H
#define MENTAT_ANALYSIS_CHANGES_H

#include "base/arena.h"
#include "model/position.h"

enum { PATH_DEPTH = 6 };

/* A field, and for a map the id within it. */
typedef struct PathPart {
    const Field *field;
    size_t index;
} PathPart;

/* Points to the field's value, or to the first of its rows. */
typedef struct Held {
    const void *value; /* NULL where it is unknown */
    size_t rows;
} Held;

typedef struct Change {
    PathPart path[PATH_DEPTH];
    size_t depth;
    Held from, to;
    bool relative; /* a number that is unknown on both sides, and has changed `by` so much */
    int by;
} Change;

typedef struct Changes {
    Change *items;
    size_t count;
} Changes;

/* In the order of the table of fields. All that they point to is taken from `arena`. */
Changes changes_between(const Position *from, const Position *to, Arena *arena);
Changes result_changes(const Result *from, const Result *to, Arena *arena);

static inline const Field *changed_field(const Change *change)
{
    return change->path[change->depth - 1].field;
}

/* Negative, zero or positive as the path of `a` comes before, is, or comes after that of `b`. */
int change_order(const Change *a, const Change *b);

/* What any record of the same kind holds at the change's path. `by` gets an unknown number's difference. */
Held held_at(const Change *change, const void *record, int *by);

/* Appends a path such as `factions.emperor.spice`. */
void change_path(const Change *change, Text *out);

#endif
