/* Command-line words as nodes, so that they are read, and faulted, exactly as a file is. */
#ifndef MENTAT_INPUT_SYNTAX_WORDS_H
#define MENTAT_INPUT_SYNTAX_WORDS_H

#include "input/syntax/node.h"

/* A scalar that is `word` itself, and an empty map. A fault in either is placed on the command line. */
Node *word_scalar(Arena *arena, const char *word);
Node *word_map(Arena *arena);

/* A copy of a scalar whose source is its own text, so that a fault can be shown under any part of that. */
Node *scalar_alone(Arena *arena, const Node *scalar);

/* A part of a scalar's text. Only in a word, which has no escapes, can a fault be shown under just that. */
Node *scalar_within(Arena *arena, const Node *whole, const char *at, size_t length);

/*
 * Splits `KEY=VALUE`. The value is YAML in flow style: `5`, `[shield, kulon]`, `{to: carthag, forces: 2}`.
 * On failure: false, `error` filled.
 */
bool word_split(Arena *arena, const char *word, Node **key, Node **value, Diagnostic *error);

#endif
