/* Checking and measuring UTF-8. */
#ifndef MENTAT_BASE_UTF8_H
#define MENTAT_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The bytes in the character that starts `at`, of which `available` may be read; 0 if it is not valid. */
size_t utf8_character_length(const char *at, size_t available);
uint32_t utf8_code_point(const char *at, size_t length);
size_t utf8_count(const char *text, size_t length);

/* The bytes in so many characters, or all that are `available`. */
size_t utf8_skip(const char *text, size_t available, size_t characters);

static inline bool utf8_continues(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* How many of the bytes come before the first that is not part of a valid character. */
size_t utf8_valid_length(const char *text, size_t length);

/* Puts a question mark in place of each byte that is not part of a valid character. */
void utf8_mend(char *text);

#endif
