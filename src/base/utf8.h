/* Checking and measuring UTF-8. */
#ifndef MENTAT_BASE_UTF8_H
#define MENTAT_BASE_UTF8_H

#include <stddef.h>

/* The bytes in the character that starts `at`, of which `available` may be read; 0 if it is not valid. */
size_t utf8_character_length(const char *at, size_t available);
size_t utf8_count(const char *text, size_t length);

/* How many of the bytes come before the first that is not part of a valid character. */
size_t utf8_valid_length(const char *text, size_t length);

/* Puts a question mark in place of each byte that is not part of a valid character. */
void utf8_mend(char *text);

#endif
