#include "output/markup/escape.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/utf8.h"

enum { REPLACEMENT = 0xFFFD, LONGEST_CHARACTER = 4 };

static inline bool is_plain(char byte, Medium medium)
{
    if (medium == FOR_JSON)
        return (unsigned char)byte <= '~';
    if (byte < ' ' || byte > '~')
        return false;
    return medium == FOR_TERMINAL || !strchr("\\`*_[]<>|~#&@$", byte);
}

/* Those that move the cursor, break a line or reverse the text, and those that YAML refuses. */
static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF || (code >= REPLACEMENT && code <= 0xFFFF);
}

/* The length of the character at `at` if it can stay as it is; otherwise 0. */
static size_t harmless_length(const char *at, size_t available, Medium medium)
{
    if (is_plain(*at, medium))
        return 1;
    const size_t length = utf8_character_length(at, available);
    return length > 1 && !is_control(utf8_code_point(at, length)) ? length : 0;
}

static void add_control(Text *text, uint32_t code, Medium medium)
{
    if (medium != FOR_JSON)
        text_add(text, code == '\n' || code == '\t' || code == '\r' ? " " : "\uFFFD");
    else
        text_format(text, "\\u%04x", (unsigned)code);
}

/* Appends the character at `at`, escaped, and returns its length. */
static size_t add_character(Text *text, size_t at, size_t end, Medium medium)
{
    char bytes[LONGEST_CHARACTER];
    const size_t length = utf8_character_length(text->bytes + at, end - at);
    memcpy(bytes, text->bytes + at, length);
    const uint32_t code = length ? utf8_code_point(bytes, length) : REPLACEMENT;
    if (is_control(code) && !is_plain(text->bytes[at], medium)) {
        add_control(text, code, medium);
        return length ? length : 1;
    }
    const bool lone_ampersand = code == '&' && at + 1 < end && text->bytes[at + 1] == ' ';
    if (length == 1 && !is_plain(bytes[0], medium) && !lone_ampersand)
        text_add_char(text, '\\');
    text_add_bytes(text, bytes, length);
    /* A backslash changes how a mention looks, but only a zero-width space keeps it from being one. */
    if (code == '@' && medium == FOR_MARKDOWN)
        text_add(text, "\u200B");
    return length;
}

/* What was appended after `end` takes the place of the bytes from `start` to `end`. */
static void close_gap(Text *text, size_t start, size_t end)
{
    memmove(text->bytes + start, text->bytes + end, text->length - end);
    text_cut(text, start + text->length - end);
}

/* The first character from `at` on that must be escaped, or the end. */
static size_t skip_harmless(const Text *text, size_t at, Medium medium)
{
    /* Each character of valid UTF-8 that FOR_JSON escapes starts with one of these bytes. */
    static const char UNSAFE_IN_JSON[] = "\x7F\xC2\xE2\xEF";
    for (size_t length = 1; length && at < text->length; at += length) {
        if (medium == FOR_JSON)
            at += strcspn(text->bytes + at, UNSAFE_IN_JSON);
        length = at < text->length ? harmless_length(text->bytes + at, text->length - at, medium) : 0;
    }
    return at;
}

void escape_from(Text *text, size_t start, Medium medium)
{
    const size_t end = text->length;
    start = skip_harmless(text, start, medium);
    if (start == end)
        return;
    for (size_t at = start; at < end;)
        at += add_character(text, at, end, medium);
    close_gap(text, start, end);
}

void add_escaped(Text *text, const char *more, Medium medium)
{
    const size_t start = text->length;
    text_add(text, more);
    escape_from(text, start, medium);
}

void shell_quote_from(Text *text, size_t start)
{
    static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=:,+";
    const size_t end = text->length;
    if (start < end && start + strspn(text->bytes + start, SAFE) == end)
        return;
    text_add_char(text, '\'');
    for (size_t at = start; at < end; at++) {
        if (text->bytes[at] == '\'')
            text_add(text, "'\\''");
        else
            text_add_char(text, text->bytes[at]);
    }
    text_add_char(text, '\'');
    close_gap(text, start, end);
}
