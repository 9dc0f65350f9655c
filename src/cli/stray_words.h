/* A mistyped word may have been meant to hide something, so it stops the command before anything is printed.
 */
#ifndef MENTAT_CLI_STRAY_WORDS_H
#define MENTAT_CLI_STRAY_WORDS_H

#include "cli/case_options.h"

/* That each word which was taken for a file is one. On failure: false, `error` filled. */
bool check_files(const CaseOptions *options, Diagnostic *error);

/* That the word is no option whose hyphens a phone or a word processor has made into a dash. */
bool check_dash(const char *word, Diagnostic *error);

#endif
