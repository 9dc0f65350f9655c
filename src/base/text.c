#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

void text_make_room(Text *text, size_t more)
{
    if (text->length + more < text->capacity)
        return;
    const size_t wanted = 2 * (text->length + more) + 128;
    text->bytes = memory_resize(text->bytes, wanted);
    text->capacity = wanted;
}

void text_add_bytes(Text *text, const char *more, size_t length)
{
    text_make_room(text, length);
    memcpy(text->bytes + text->length, more, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *more)
{
    text_add_bytes(text, more, strlen(more));
}

void text_add_char(Text *text, char more)
{
    text_make_room(text, 1);
    text->bytes[text->length++] = more;
    text->bytes[text->length] = '\0';
}

void text_add_spaces(Text *text, size_t count)
{
    text_make_room(text, count);
    memset(text->bytes + text->length, ' ', count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void text_add_number(Text *text, long number)
{
    text_format(text, "%ld", number);
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    text_make_room(text, 0);
    const size_t room = text->capacity - text->length;
    va_list first;
    va_copy(first, arguments);
    const int length = vsnprintf(text->bytes + text->length, room, format, first);
    va_end(first);
    if (length > 0 && (size_t)length >= room) {
        text_make_room(text, (size_t)length);
        vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    }
    text->length += length > 0 ? (size_t)length : 0;
    text->bytes[text->length] = '\0';
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

const char *text_chars(const Text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_free(Text *text)
{
    memory_free(text->bytes);
    *text = (Text){0};
}

void text_add_item(Text *items, const char *separator, const char *item)
{
    text_format(items, "%s%s", items->length ? separator : "", item);
}

bool is_digits(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

size_t unify_line_ends(char *text, size_t count, bool *after_return)
{
    if (!*after_return && !memchr(text, '\r', count))
        return count;
    size_t kept = 0;
    for (size_t at = 0; at < count; at++) {
        const char byte = text[at];
        if (byte != '\n' || !*after_return)
            text[kept++] = (char)(byte == '\r' ? '\n' : byte);
        *after_return = byte == '\r';
    }
    return kept;
}
