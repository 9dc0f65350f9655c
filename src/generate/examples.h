/* The cases that are compiled into the program, for `mentat example` and `mentat rulings`. */
#ifndef MENTAT_GENERATE_EXAMPLES_H
#define MENTAT_GENERATE_EXAMPLES_H

#include "base/text.h"

/* Appends the two tables of cli/ruling_example.c. */
void emit_examples(char *const *paths, size_t count, Text *out);

#endif
