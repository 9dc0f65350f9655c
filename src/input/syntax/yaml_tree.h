/* Parses one YAML document into nodes. */
#ifndef MENTAT_INPUT_SYNTAX_YAML_TREE_H
#define MENTAT_INPUT_SYNTAX_YAML_TREE_H

#include <yaml.h>

#include "input/syntax/source.h"

/*
 * libyaml is given `respelt` if there is one: the source's text in a form that it takes, with each key and
 * value at the same character. On failure: NULL, `error` filled.
 */
Node *yaml_tree_parse(Arena *arena, const NodeSource *source, const char *respelt, Diagnostic *error);

/* Whether `text` stands for no value when it is not in quotes. */
bool yaml_means_empty(const char *text);

/* Adds to `map` the pairs of the maps that `merged` lists. Its own keys win, then the earliest merged. */
void yaml_merge(Arena *arena, Node *map, const Node *merged);

/* Says why `parser` stopped. It was reading `text`. */
void yaml_fault(const NodeSource *source, const char *text, const yaml_parser_t *parser, Diagnostic *error);

#endif
