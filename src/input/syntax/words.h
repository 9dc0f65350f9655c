/* Command-line words as nodes, so that they are read, and faulted, exactly as a file is. */
#ifndef MENTAT_INPUT_SYNTAX_WORDS_H
#define MENTAT_INPUT_SYNTAX_WORDS_H

#include "input/syntax/node.h"

/* Whether two keys of one map mean the same, as `BG` and `bene-gesserit` do. */
typedef bool (*SameKey)(const char *a, const char *b);

/* A scalar that is `word` itself, and an empty map. A fault in either is placed on the command line. */
Node *word_scalar(Arena *arena, const char *word);
Node *word_map(Arena *arena);

/* A copy of a scalar whose source is its own text, so that a fault can be shown under any part of that. */
Node *scalar_alone(Arena *arena, const Node *scalar);

/*
 * Splits `KEY=VALUE`. The value is YAML in flow style: `5`, `[shield, kulon]`, `{to: carthag, forces: 2}`.
 * On failure: false, `error` filled.
 */
bool word_split(Arena *arena, const char *word, Node **key, Node **value, Diagnostic *error);

/* Sets `key` in `map`, in place of any pair with the same key. */
void node_put(Arena *arena, Node *map, Node *key, Node *value, SameKey same);

/*
 * As node_put(), but path_steps() reach into maps, which are made as needed. A number that stands where
 * a map is needed is a group of forces, and becomes `{regular: N}`. On failure: false, `error` filled.
 */
bool node_put_path(Arena *arena, Node *map, const Node *steps, Node *value, SameKey same, Diagnostic *error);

/* The keys between a path's dots, as a list. On failure: NULL, `error` filled. */
Node *path_steps(Arena *arena, const Node *path, Diagnostic *error);

#endif
