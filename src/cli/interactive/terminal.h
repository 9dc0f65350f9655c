/* Reading lines from whoever is answering: with editing, history and completion where there is a line editor.
 */
#ifndef MENTAT_CLI_INTERACTIVE_TERMINAL_H
#define MENTAT_CLI_INTERACTIVE_TERMINAL_H

#include "cli/interactive/line_editor.h"

typedef struct Terminal {
    LineEditor *editor; /* NULL where lines are read plainly */
    Text line;
} Terminal;

/* The caller releases it with terminal_close(). */
Terminal terminal_open(void);

/* Prompts on standard error. The line is trimmed, and borrowed until the next; NULL at the end of input. */
const char *terminal_read(Terminal *terminal, Words completions);
void terminal_close(Terminal *terminal);

#endif
