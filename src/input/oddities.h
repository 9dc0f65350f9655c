/* What YAML allows and a case has no use for: tags, a list or map as a key, and `{spice:10}`, which is one
 * key. */
#ifndef MENTAT_INPUT_ODDITIES_H
#define MENTAT_INPUT_ODDITIES_H

#include "input/intake.h"

/* Refuses the first. They are nearly always slips, and passing over one would drop a fact in silence. */
bool check_ordinary(const Node *node, Diagnostic *error);

/* word_split(), for a value that is ordinary. */
bool read_word(Intake *in, const char *word, Node **key, Node **value);

#endif
