/* What can be typed: the options of an open question, and the names that Tab completes. */
#ifndef MENTAT_CLI_INTERACTIVE_ANSWERS_H
#define MENTAT_CLI_INTERACTIVE_ANSWERS_H

#include "analysis/report.h"
#include "input/reader.h"

void tell_question(const Pending *pending, Viewer viewer);

/*
 * Whether the line is a number, or an option's label or id; then `answer` gets it as --choose has it. A
 * number that picks none is told of, and leaves `answer` empty.
 */
bool answer_in(const Pending *pending, const char *line, Text *answer);

/* `pending` may be NULL. The list is in the arena. */
Words completions_for(const Pending *pending, Arena *arena);

#endif
