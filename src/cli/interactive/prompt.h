/* One question put to whoever is at the keyboard, and what becomes of its answer. */
#ifndef MENTAT_CLI_INTERACTIVE_PROMPT_H
#define MENTAT_CLI_INTERACTIVE_PROMPT_H

#include "analysis/report.h"
#include "cli/case_options.h"

/* Its strings and lists are in the options' arena. */
typedef struct Prompt {
    const char *text; /* NULL if there is nothing to ask */
    Words *list;      /* gets the word `KEY=ANSWER`; NULL if the answer is only remembered */
    const char *key;  /* empty if the answer is the whole word */
    Words answers;    /* for completion */
    Words labels;     /* the answers in words, if they are to be listed and picked by number */
    bool optional;
    Vocabulary of; /* if set, the answer must be one of its ids */
} Prompt;

typedef struct Exchange {
    const char *key, *answer; /* the answer is empty if it was skipped */
    Words *list;              /* that grew by it, or NULL */
} Exchange;

typedef struct Exchanges {
    Exchange *items;
    size_t count;
} Exchanges;

/* For the next thing that the action being typed needs. `building` also asks for what it usually has. */
Prompt prompt_for_action(CaseOptions *options, const Exchanges *past, bool building);

/* For the open question of a pending report. */
Prompt prompt_for_question(CaseOptions *options, const Report *report);

/* A lasting copy of the text, which is emptied. */
const char *keep_text(CaseOptions *options, Text *text);

#endif
