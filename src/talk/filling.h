/* Writing the text of a phrase with values in its slots. `values` has one for each Variable, or NULL. */
#ifndef MENTAT_TALK_FILLING_H
#define MENTAT_TALK_FILLING_H

#include "model/grammar.h"
#include "talk/statement.h"

/* Whether a slot of that variable could have been filled with it. */
bool is_value_for(Variable variable, const char *value);

/* Whether each slot outside square brackets has a value. */
bool can_fill(const char *wording, const char *const *values);

/* A part in square brackets is written only if it has slots, and values for them. */
void fill_wording(const char *wording, const char *const *values, Arena *arena, Text *out);

#endif
