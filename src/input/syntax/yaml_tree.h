/* Parses one YAML document into nodes. */
#ifndef MENTAT_INPUT_SYNTAX_YAML_TREE_H
#define MENTAT_INPUT_SYNTAX_YAML_TREE_H

#include "input/syntax/source.h"

/* Parses the source from the byte at `offset` on. On failure: false, `error` filled. */
bool yaml_tree_parse(Arena *arena, const NodeSource *source, size_t offset, Node **root, Diagnostic *error);

/* Whether `text` stands for no value when it is not in quotes. */
bool yaml_means_empty(const char *text);

/*
 * Adds to `map` the pairs of `merged`, which lists the values of its merge keys. The map's own keys win, then
 * the earliest merged. On failure: false, `error` filled.
 */
bool yaml_merge(Arena *arena, Node *map, const Node *merged, Diagnostic *error);

#endif
