/* On the command line a number with a sign adds to what the case states, or takes from it. */
#ifndef MENTAT_INPUT_SIGNED_NUMBERS_H
#define MENTAT_INPUT_SIGNED_NUMBERS_H

#include "input/intake.h"

bool is_signed(const Node *value);

/*
 * `value` is about to be put at `steps`, a list of keys, in `map`, which is read as a `record`. Each signed
 * number in it becomes the sum.
 */
bool add_signed_numbers(Intake *in, const Record *record, const Node *map, const Node *steps, Node *value);

#endif
