#include "base/utf8.h"

#include <string.h>

uint32_t utf8_code_point(const char *at, size_t length)
{
    uint32_t code = (unsigned char)at[0] & (length == 1 ? 0x7FU : 0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)at[i] & 0x3FU);
    return code;
}

size_t utf8_character_length(const char *at, size_t available)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)at[0];
    if (first < 0x80)
        return 1;
    const size_t length = first >= 0xF8 ? 0 : first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 0;
    if (length == 0 || length > available)
        return 0;
    for (size_t i = 1; i < length; i++)
        if (!utf8_continues(at[i]))
            return 0;
    const uint32_t code = utf8_code_point(at, length);
    return code < SMALLEST[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : length;
}

size_t utf8_count(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += !utf8_continues(text[i]);
    return count;
}

size_t utf8_valid_length(const char *text, size_t length)
{
    size_t at = 0;
    for (size_t step; at < length && (step = utf8_character_length(text + at, length - at));)
        at += step;
    return at;
}

void utf8_mend(char *text)
{
    const size_t length = strlen(text);
    for (size_t at = 0; (at += utf8_valid_length(text + at, length - at)) < length;)
        text[at] = '?';
}

size_t utf8_skip(const char *text, size_t available, size_t characters)
{
    size_t at = 0;
    for (; characters > 0 && at < available; characters--)
        for (at++; at < available && utf8_continues(text[at]);)
            at++;
    return at;
}
