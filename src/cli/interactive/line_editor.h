/* Editing, history and completion at a terminal, by libedit, which reads its settings from ~/.editrc. */
#ifndef MENTAT_CLI_INTERACTIVE_LINE_EDITOR_H
#define MENTAT_CLI_INTERACTIVE_LINE_EDITOR_H

#include "input/reader.h"

#define PROMPT "> "

typedef struct LineEditor LineEditor;

/* NULL if the program was built without libedit. Otherwise close it afterwards. */
LineEditor *line_editor_open(void);
void line_editor_close(LineEditor *editor);

/* Prompts, and appends the answer to `line`. False at the end of input. */
bool line_editor_read(LineEditor *editor, Words completions, Text *line);

#endif
