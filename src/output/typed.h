/* Actions and answers as the words of a command line, quoted for a shell. Each appends to `out`. */
#ifndef MENTAT_OUTPUT_TYPED_H
#define MENTAT_OUTPUT_TYPED_H

#include "model/case.h"
#include "output/markup/json.h"

/* `KEY=ANSWER`, unquoted, with the action's index before it unless that action is the last. */
void write_choice_word(const Choice *choice, size_t action_index, size_t action_count, Text *out);

/* The same after `--choose`. */
void write_typed_choice(const Choice *choice, size_t action_index, size_t action_count, Text *out);

/* `ship by=emperor to=carthag forces=4`, and a --choose for each of its choices. */
void write_typed_action(const Action *action, Text *out);

/* The action as a case states it, as YAML on one line. */
void write_action_flow(const Action *action, Text *out);

/* A member of the object: the action as a case states it. */
void put_json_action(json_t *parent, const char *key, const Action *action);

#endif
