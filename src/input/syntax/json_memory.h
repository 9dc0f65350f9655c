/* Lends jansson an arena to parse into. */
#ifndef MENTAT_INPUT_SYNTAX_JSON_MEMORY_H
#define MENTAT_INPUT_SYNTAX_JSON_MEMORY_H

#include <jansson.h>

#include "base/arena.h"

/* As json_loadb(), but the value lives in `arena`: it must be neither changed nor released. */
json_t *json_load_in_arena(Arena *arena, const char *text, size_t length, size_t flags, json_error_t *error);

#endif
