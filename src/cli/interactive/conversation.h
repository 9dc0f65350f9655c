/* `judge -i`: a case that is built, answered and amended one line at a time. */
#ifndef MENTAT_CLI_INTERACTIVE_CONVERSATION_H
#define MENTAT_CLI_INTERACTIVE_CONVERSATION_H

#include "analysis/view.h"
#include "cli/case_options.h"

typedef enum Parting {
    PARTING_FAILED, /* the error has been printed */
    PARTING_UNJUDGED,
    PARTING_JUDGED /* the last verdict that was told is that of the case as it is left */
} Parting;

/* Talks on standard error, and adds what is said to the options as if it had been on the command line. */
Parting hold_conversation(CaseOptions *options, Viewer viewer, bool full);

#endif
