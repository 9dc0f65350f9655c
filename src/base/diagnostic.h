/* What is wrong with an input, where, and the likely fix. */
#ifndef MENTAT_BASE_DIAGNOSTIC_H
#define MENTAT_BASE_DIAGNOSTIC_H

#include "base/text.h"

/* Self-contained, so that it outlives the input. All its strings are valid UTF-8. */
typedef struct Diagnostic {
    char cause[512];
    char help[512];    /* empty where there is no likely fix */
    char file[1024];   /* empty where no file is at fault */
    int line, column;  /* from 1, the column in characters; 0 where unknown */
    char excerpt[256]; /* the line at fault, or the part of it around the fault */
    int caret, width;  /* the characters of `excerpt` to underline, from 0 */
} Diagnostic;

/* Starts a diagnostic afresh, with no place. */
void diagnose(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);
void diagnose_list(Diagnostic *diagnostic, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void diagnostic_help(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);
void diagnostic_file(Diagnostic *diagnostic, const char *file);

#endif
