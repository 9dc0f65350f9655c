/* Surrogate pairs, in JSON that is left to libyaml. */
#include "input/syntax/json_tree.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DIGITS = 4,
    HALF_LENGTH = 2 + DIGITS,
    HIGH = 0xD800,
    LOW = 0xDC00,
    HALF_BITS = 10,
    FIRST_PAIRED = 0x10000
};

/* What the escape at `at` adds to `base`; -1 if it is not such a half. */
static long half_at(const char *at, long base)
{
    if (at[0] != '\\' || at[1] != 'u' || strnlen(at, HALF_LENGTH) < HALF_LENGTH)
        return -1;
    const char digits[] = {at[2], at[3], at[4], at[5], '\0'};
    const long half = strtol(digits, NULL, 16) - base;
    return half >= 0 && half < 1 << HALF_BITS ? half : -1;
}

/* Spaces after a string make up for what it has lost. */
char *surrogates_joined(Arena *arena, const NodeSource *source)
{
    const char *text = source->text;
    if ((*text != '{' && *text != '[') || text[strspn(text, "{[ \t\n")] != '"' || !strcasestr(text, "\\ud") ||
        strlen(text) < source->length)
        return NULL;
    char *joined = arena_text(arena, text, source->length), *out = joined;
    for (const char *at = text; *at;) {
        const long high = half_at(at, HIGH), low = high < 0 ? -1 : half_at(at + HALF_LENGTH, LOW);
        if (low >= 0) {
            out +=
                snprintf(out, 2 * (size_t)HALF_LENGTH, "\\U%08lX", FIRST_PAIRED + (high << HALF_BITS) + low);
            at += 2 * (size_t)HALF_LENGTH;
            continue;
        }
        const char byte = *out++ = *at++;
        if (byte == '\\' && *at)
            *out++ = *at++;
        while ((byte == '"' || !*at) && out - joined < at - text)
            *out++ = ' ';
    }
    return joined;
}
