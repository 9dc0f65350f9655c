/* Lists of ids and piles of cards. */
#ifndef MENTAT_INPUT_LISTS_H
#define MENTAT_INPUT_LISTS_H

#include "input/intake.h"

/* `value` is a List or a Pile, as the field says. */
bool read_ids(Intake *in, Entry entry, const Field *field, void *value);

/* `a, b` without its brackets, as it is typed on a command line. */
const Node *split_at_commas(Intake *in, const Node *scalar);

#endif
