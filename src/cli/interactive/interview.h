/* `judge -i`: completing a case by asking. */
#ifndef MENTAT_CLI_INTERACTIVE_INTERVIEW_H
#define MENTAT_CLI_INTERACTIVE_INTERVIEW_H

#include "analysis/view.h"
#include "cli/case_options.h"

/*
 * Adds to the options, as if they had been typed on the command line, the action if there is none and an
 * answer to each open question, until none is open or the answers end. On failure: false, the error printed.
 */
bool hold_interview(CaseOptions *options, Viewer viewer);

#endif
