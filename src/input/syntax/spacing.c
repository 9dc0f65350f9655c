/* No-break spaces, which text copied from a web page or a chat has in place of its spacing. */
#include "input/syntax/source.h"

#include <stdbool.h>
#include <string.h>

enum { NO_BREAK_FIRST = 0xC2, NO_BREAK_SECOND = 0xA0 };

static bool is_no_break(const char *at)
{
    return (unsigned char)at[0] == NO_BREAK_FIRST && (unsigned char)at[1] == NO_BREAK_SECOND;
}

static bool is_within_text(char before, const char *after)
{
    return !strchr(" \t\n:,-?[]{}", before) && !strchr(" \t\n:,#[]{}", *after) && !is_no_break(after);
}

size_t spacing_mend(char *text, size_t length)
{
    if (!memchr(text, NO_BREAK_FIRST, length))
        return length;
    size_t kept = 0;
    for (size_t at = 0; at < length; at++) {
        if (is_no_break(text + at) && (kept == 0 || !is_within_text(text[kept - 1], text + at + 2)))
            text[++at] = ' ';
        text[kept++] = text[at];
    }
    text[kept] = '\0';
    return kept;
}
