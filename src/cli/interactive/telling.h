/* The judge's side of a conversation, all of it on standard error. */
#ifndef MENTAT_CLI_INTERACTIVE_TELLING_H
#define MENTAT_CLI_INTERACTIVE_TELLING_H

#include "analysis/report.h"
#include "talk/reader.h"

/* A paragraph. `label` may be NULL. */
void tell(const char *label, const char *words);
void tell_help(void);
void tell_understood(const Case *proposal, Viewer viewer);
void tell_verdict(Report *report, bool full);

/* Why the answer that led to this verdict is not taken. */
void tell_refusal(const Report *report);

/* The fault of an error verdict, with a sentence for its help where that would name keys. */
void diagnose_in_words(const Report *report, Diagnostic *error);
void tell_error(Diagnostic error);

/* Whether the line is put as a question, and is no more like a case than `most`. "What if" asks none. */
bool asks_about_rules(const char *line, Likeness most);

/* False, with nothing told, if no rule answers it. */
bool tell_rule(const char *question);

#endif
