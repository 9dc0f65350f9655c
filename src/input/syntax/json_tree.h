/* Parses one JSON document into nodes. */
#ifndef MENTAT_INPUT_SYNTAX_JSON_TREE_H
#define MENTAT_INPUT_SYNTAX_JSON_TREE_H

#include "input/syntax/source.h"

/* PARSED_NOT_JSON is a fault too, unless the text is good YAML. */
typedef enum Parsed { PARSED_JSON, PARSED_NOT_JSON, PARSED_REFUSED } Parsed;

/* Whether `text` starts with brackets and then a double quote. */
bool looks_like_json(const char *text);

/* Whether it has so many values that libyaml, which needs a fifth of the memory, should read it instead. */
bool json_is_crowded(const NodeSource *source);

Parsed json_tree_parse(Arena *arena, const NodeSource *source, Node **root, Diagnostic *error);

#endif
