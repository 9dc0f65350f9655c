/* An error as people read it: the cause, the line at fault with a caret, and the likely fix. */
#ifndef MENTAT_OUTPUT_DIAGNOSTIC_H
#define MENTAT_OUTPUT_DIAGNOSTIC_H

#include "base/diagnostic.h"
#include "judge/outcome.h"

/* Words a judgment's fault. It has no place until case_reader_locate() is given `fault->culprit`. */
void diagnose_fault(const Fault *fault, Diagnostic *error);

void write_diagnostic(const Diagnostic *error, bool colour, Text *out);

/* To standard error, in colour if that is a terminal. */
void print_diagnostic(const Diagnostic *error);

#endif
