/* YAML's merge key, `<<`. */
#ifndef MENTAT_INPUT_SYNTAX_YAML_MERGE_H
#define MENTAT_INPUT_SYNTAX_YAML_MERGE_H

#include "input/syntax/node.h"

/*
 * Adds to `map` the pairs of `merged`, which lists the values of its merge keys. The map's own keys win, then
 * the earliest merged. On failure: false, `error` filled.
 */
bool yaml_merge(Arena *arena, Node *map, const Node *merged, Diagnostic *error);

#endif
