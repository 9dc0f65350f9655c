/* What a sentence says, as values at paths of a case. Reading makes them, and wording starts from them. */
#ifndef MENTAT_TALK_STATEMENT_H
#define MENTAT_TALK_STATEMENT_H

#include "base/arena.h"
#include "model/case.h"

/* Some of a sentence, in bytes. */
typedef struct Stretch {
    size_t start, end;
} Stretch;

/*
 * A fact has its path in a position, except that an alliance is `alliances.FACTION=ALLY`. The path of an
 * action's term starts with the action's index, and a choice's key has colons for its dots:
 * `0.choices.moritani:terror`. A value is YAML on one line, or a list's items with VALUE_SEPARATOR between.
 */
typedef struct Statement {
    const char *path, *value;
    bool list;
    Stretch said;
} Statement;

typedef struct Statements {
    Statement *items;
    size_t count;
} Statements;

void statements_add(Statements *statements, Statement statement, Arena *arena);

/* Adds all that the action states, as the action with that index; or one choice of the first action. */
void state_action(Statements *statements, const Action *action, size_t index, Arena *arena);
void state_choice(Statements *statements, const Choice *choice, size_t index, Arena *arena);

/* Whether the statement is at the path; with `within`, further steps may follow. */
bool lies_at(const Statement *statement, const char *path, bool within);

/* The first value that the position states at the path, or within it; NULL if it states none. */
const char *fact_at(const Position *position, const char *path, Arena *arena);

const char *choice_key_in_path(const ChoiceKey *key, Arena *arena);

/* The index of the action that a statement is about, and its path from the dot on; -1 for a fact. */
int statement_action(const Statement *statement, const char **path);

/* The value as YAML. */
void write_statement_value(const Statement *statement, Text *out);

/* A group of forces as a statement's value, and back. */
const char *group_as_value(Group group, Arena *arena);
Group group_in_value(const char *value);

#endif
