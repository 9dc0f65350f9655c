/* Comparing names as people type them. */
#ifndef MENTAT_BASE_NAME_H
#define MENTAT_BASE_NAME_H

#include <stdbool.h>
#include <stddef.h>

enum { NAME_KEY_SIZE = 64 };

/* A name without its case, spacing, punctuation or leading "the": `Tuek's Sietch` is `tuekssietch`. */
typedef struct NameKey {
    char chars[NAME_KEY_SIZE];
} NameKey;

NameKey name_key(const char *name);
bool name_equal(const char *a, const char *b);

/* The insertions, deletions, changes and swaps of neighbours that turn one key into the other. */
size_t name_distance(const char *key_a, const char *key_b);

/*
 * The same distance, if it is small enough for `typed` to be a misspelling; otherwise SIZE_MAX. The first
 * letter must be right, as people seldom get that wrong.
 */
size_t slips_between(const char *typed, const char *known);

#endif
