/* Actions and answers as the words of a command line, quoted for a shell. Each appends to `out`. */
#ifndef MENTAT_OUTPUT_TYPED_H
#define MENTAT_OUTPUT_TYPED_H

#include "output/values.h"

/* `KEY=ANSWER`, unquoted, with the action's index before it unless that action is the last. */
void write_choice_word(const Choice *choice, size_t action_index, size_t action_count, Text *out);

/* The same after `--choose`. */
void write_typed_choice(const Choice *choice, size_t action_index, size_t action_count, Text *out);

/* `ship by=emperor to=carthag forces=4`, and a --choose for each of its choices. */
void write_typed_action(const Action *action, Text *out);

#endif
