/* Putting one prompt, and making sense of the line typed in reply. */
#ifndef MENTAT_CLI_INTERACTIVE_DIALOGUE_H
#define MENTAT_CLI_INTERACTIVE_DIALOGUE_H

#include "cli/interactive/prompt.h"
#include "cli/interactive/terminal.h"

typedef enum Intent { INTENT_ANSWER, INTENT_FACT, INTENT_BACK, INTENT_STOP } Intent;

typedef struct Response {
    Intent intent;
    const char *text; /* an answer, empty if skipped; or PATH=VALUE. Borrowed until the next prompt */
} Response;

Response put_prompt(Terminal *terminal, const Prompt *prompt);

/* A paragraph on standard error, where all of the dialogue goes. `label` may be NULL. */
void tell(const char *label, const char *words);

#endif
