/* A growing string. */
#ifndef MENTAT_BASE_TEXT_H
#define MENTAT_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

/* Zero is an empty text. The owner releases it with text_free(). */
typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const char *more, size_t length);
void text_add_char(Text *text, char more);
void text_add_spaces(Text *text, size_t count);
void text_add_number(Text *text, long number);
void text_add_item(Text *items, const char *separator, const char *item); /* no separator before the first */
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_format_list(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Leaves room for `more` bytes and a NUL, for a library to write into. */
void text_make_room(Text *text, size_t more);

/* Borrowed until the text next changes. Never NULL. */
const char *text_chars(const Text *text);
void text_cut(Text *text, size_t length);
void text_free(Text *text);

bool is_digits(const char *text);

static inline bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Makes each line end in LF, and returns how many bytes are left. A CR may be the last of one piece of a
 * stream. */
size_t unify_line_ends(char *text, size_t count, bool *after_return);

#endif
