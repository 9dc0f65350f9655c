/* Whether two spellings mean the same, before it is known where in a case they stand. */
#ifndef MENTAT_INPUT_SYNONYMS_H
#define MENTAT_INPUT_SYNONYMS_H

#include "input/syntax/node.h"

bool same_key(const char *a, const char *b);
bool same_value(const Node *a, const Node *b);

/* What `node` has under any spelling of `key`, or NULL. A number is a group, and has itself as `regular`. */
const Node *part_under(const Node *node, const char *key);

#endif
