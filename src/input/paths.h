/* Putting a value into a case's document, under a key or at a path such as `forces.elite`. */
#ifndef MENTAT_INPUT_PATHS_H
#define MENTAT_INPUT_PATHS_H

#include "input/intake.h"
#include "input/syntax/words.h"

/* Whether two keys of one map mean the same: name_equal(), or same_key(), to which `BG` is `bene-gesserit`.
 */
typedef bool (*SameKey)(const char *a, const char *b);

/* Sets `key` in `map`, in place of any pair with the same key. */
void node_put(Arena *arena, Node *map, Node *key, Node *value, SameKey same);

/* Up to the first dot. One before a space is part of a name, as in `Dr. Yueh`. */
size_t step_length(const char *path);

/* The keys between a path's dots, as a list; NULL on failure. */
Node *path_steps(Intake *in, const Node *path);

/*
 * As node_put(), but path_steps() reach into maps, which are made as needed. A number that stands where
 * a map is needed is a group of forces, and becomes `{regular: N}`.
 */
bool node_put_path(Intake *in, Node *map, const Node *steps, Node *value);

#endif
