/* Completing a command line, by what each command's argp declares. */
#ifndef MENTAT_CLI_COMPLETION_LINE_H
#define MENTAT_CLI_COMPLETION_LINE_H

#include "cli/completion/offers.h"

/* `before` are the words between `mentat` and the one in `offers`. */
void complete_line(char *const *before, size_t count, Offers *offers);

#endif
