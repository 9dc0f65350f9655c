/* Slips that are the same in YAML and in JSON. */
#ifndef MENTAT_INPUT_SYNTAX_TYPING_H
#define MENTAT_INPUT_SYNTAX_TYPING_H

#include "input/syntax/source.h"

/* Starts a diagnostic, with no place, about a bracket or a quotation mark. */
void diagnose_unclosed(Diagnostic *error, char opener);

/* Replaces the help if the line that holds `offset` has text in curly quotes. */
void help_with_curly_quotes(const NodeSource *source, size_t offset, Diagnostic *error);

/* False, with `error` filled, if the source holds a NUL. */
bool check_not_binary(const NodeSource *source, Diagnostic *error);

#endif
