/* Reads a case that is strict JSON with jansson. What jansson does not take is left to libyaml. */
#ifndef MENTAT_INPUT_SYNTAX_JSON_TREE_H
#define MENTAT_INPUT_SYNTAX_JSON_TREE_H

#include "input/syntax/cut.h"
#include "input/syntax/source.h"

/* The case in brackets that `cutter` has found, and its `length`; NULL if it is not for jansson. */
Node *json_tree_read(Arena *arena, const NodeSource *source, Cutter *cutter, size_t *length);

/* Where the key or value with this number is, from 0. */
Span json_span(const NodeSource *source, size_t number);

/*
 * JSON escapes a character past U+FFFF as a pair of surrogates, and libyaml takes only `\U`. This is the text
 * respelt for yaml_tree_parse(); NULL unless it seems to be JSON with such a pair.
 */
char *surrogates_joined(Arena *arena, const NodeSource *source);

#endif
