/* Lists of ids, piles of cards and the pairs of allies. */
#ifndef MENTAT_INPUT_LISTS_H
#define MENTAT_INPUT_LISTS_H

#include "input/intake.h"

/* `value` is a List or a Pile, as the field says. */
bool read_ids(Intake *in, Entry entry, const Field *field, void *value);
bool read_alliances(Intake *in, Entry entry, Alliances *alliances);

#endif
