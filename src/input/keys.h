/* The keys that one map may have: a record's fields, some words besides, or both. */
#ifndef MENTAT_INPUT_KEYS_H
#define MENTAT_INPUT_KEYS_H

#include "input/intake.h"

typedef struct Keys {
    const char *const *words;
    size_t word_count;
    const Record *record; /* all its fields; or NULL, and then those of `terms` */
    const TermKey *terms;
    size_t term_count;
    const char *kind, *name; /* for errors: "the action" and "ship", "a case" and NULL */
} Keys;

/* Keys are numbered: first the words, then the fields. */
size_t keys_count(const Keys *keys);

/* NULL for a word. */
const Field *keys_field(const Keys *keys, size_t index);

/* The number of the key that `name` spells; keys_count() if none. */
size_t keys_find(const Keys *keys, const char *name);

/* The field that `name` spells; NULL if none. */
const Field *keys_field_named(const Keys *keys, const char *name);

/* As keys_find(), but refuses a key that is unknown, or already among `seen`, to which it is added. */
bool keys_match(Intake *in, const Keys *keys, const Node *key, bool *seen, size_t *index);

bool field_is_named(const Field *field, const char *name);

#endif
