#include "input/synonyms.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/name.h"
#include "input/groups.h"
#include "input/keys.h"
#include "input/scalars.h"

static bool same_field(const Record *record, const char *a, const char *b)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->aliases[0] && field_is_named(field, a) && field_is_named(field, b))
            return true;
        if (field->record && same_field(field->record, a, b))
            return true;
    }
    return false;
}

bool same_key(const char *a, const char *b)
{
    if (strcmp(a, b) == 0)
        return true;
    static const Vocabulary KEYS[] = {VOCABULARY_FACTION, VOCABULARY_PLACE, VOCABULARY_LEADER,
                                      VOCABULARY_RULING};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        const Id id = vocabulary_find(KEYS[i], a);
        if (id && id == vocabulary_find(KEYS[i], b))
            return true;
    }
    return name_equal(group_key_for(a), group_key_for(b)) || same_field(&POSITION_RECORD, a, b) ||
           same_field(&TERMS_RECORD, a, b);
}

const Node *part_under(const Node *node, const char *key)
{
    if (node && is_digits(node->text))
        return same_key(key, "regular") ? node : NULL;
    for (size_t i = 0; node && node->kind == NODE_MAP && i < node->count; i++)
        if (same_key(node->keys[i]->text, key))
            return node->items[i];
    return NULL;
}

/* Names lose their punctuation, and 2.5 is not 25. */
static bool same_number(const char *a, const char *b)
{
    char *after_a = NULL, *after_b = NULL;
    return strtod(a, &after_a) == strtod(b, &after_b) && strcmp(after_a, after_b) == 0;
}

static bool says_yes(const Node *node)
{
    return says(node, "true") || says(node, "yes");
}

static bool same_scalar(const Node *a, const Node *b)
{
    if (!isalpha((unsigned char)*a->text) || !isalpha((unsigned char)*b->text))
        return same_number(a->text, b->text);
    for (int vocabulary = 1; vocabulary < VOCABULARY_COUNT; vocabulary++) {
        const Id id = vocabulary_find((Vocabulary)vocabulary, a->text);
        if (id && id == vocabulary_find((Vocabulary)vocabulary, b->text))
            return true;
    }
    return name_equal(a->text, b->text) || (says_yes(a) && says_yes(b)) || (says_none(a) && says_none(b));
}

bool same_value(const Node *a, const Node *b)
{
    if (a->kind != b->kind || a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++) {
        const Node *other = a->kind == NODE_MAP ? part_under(b, a->keys[i]->text) : b->items[i];
        if (!other || !same_value(a->items[i], other))
            return false;
    }
    return a->kind != NODE_SCALAR || same_scalar(a, b);
}
