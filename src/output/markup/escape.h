/* Keeping text from being read as anything else by whatever it is written for. */
#ifndef MENTAT_OUTPUT_MARKUP_ESCAPE_H
#define MENTAT_OUTPUT_MARKUP_ESCAPE_H

#include "base/text.h"

typedef enum Medium {
    FOR_JSON,     /* as jansson wrote it, which leaves the control characters past ASCII raw */
    FOR_TERMINAL, /* on one line: a control character becomes one visible character */
    FOR_MARKDOWN, /* the same, with markup and mentions made literal */
} Medium;

/* Escapes, in place, all that follows the first `start` bytes. */
void escape_from(Text *text, size_t start, Medium medium);
void add_escaped(Text *text, const char *more, Medium medium);

/* Makes one shell word of all that follows the first `start` bytes, quoting it only if need be. */
void shell_quote_from(Text *text, size_t start);

#endif
