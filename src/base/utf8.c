#include "base/utf8.h"

#include <stdint.h>
#include <string.h>

size_t utf8_character_length(const char *at, size_t available)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)at[0];
    if (first < 0x80)
        return 1;
    const size_t length = first >= 0xF8 ? 0 : first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : first >= 0xC0 ? 2 : 0;
    if (length == 0 || length > available)
        return 0;
    uint32_t code = first & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++) {
        if (((unsigned char)at[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | ((unsigned char)at[i] & 0x3F);
    }
    return code < SMALLEST[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? 0 : length;
}

size_t utf8_count(const char *text, size_t length)
{
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += ((unsigned char)text[i] & 0xC0) != 0x80;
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
