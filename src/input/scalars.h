/* Numbers and truth values, as people write them. */
#ifndef MENTAT_INPUT_SCALARS_H
#define MENTAT_INPUT_SCALARS_H

#include "input/intake.h"

bool read_flag(Intake *in, Entry entry, bool *flag);
bool read_number(Intake *in, Entry entry, int min, int max, int *number);

/* Twice the number written, which lies between `min` and `max`. */
bool read_halves(Intake *in, Entry entry, int min, int max, int *halves);

/* Whether the node is a scalar that says `word`, in any case. */
bool says(const Node *node, const char *word);

/* `none`, `false` or `no`. */
bool says_none(const Node *node);

#endif
