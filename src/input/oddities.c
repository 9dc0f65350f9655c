#include "input/oddities.h"

#include <string.h>

#include "input/syntax/words.h"

static bool check_key(const Node *key, const Node *value, Diagnostic *error)
{
    if (key->kind == NODE_LIST || key->kind == NODE_MAP) {
        node_fault(key, error, "a key must be a name, not a %s", key->kind == NODE_MAP ? "map" : "list");
        diagnostic_help(error, "look for a bracket too many, or put the key in quotes");
        return false;
    }
    if (value->length > 0 || value->kind != NODE_EMPTY || !strchr(key->text, ':'))
        return true;
    diagnose_unspaced_colon(error, key->text, strlen(key->text));
    node_locate(key, error);
    return false;
}

bool check_ordinary(const Node *node, Diagnostic *error)
{
    if (node->tagged) {
        node_fault(node, error, "`!` starts a YAML tag, which means nothing in a case");
        diagnostic_help(error, "remove it, or put text that starts with `!` in quotes");
        return false;
    }
    for (size_t i = 0; i < node->count; i++) {
        const Node *key = node->keys ? node->keys[i] : NULL, *item = node->items[i];
        if (key && (!check_key(key, item, error) || (key->tagged && !check_ordinary(key, error))))
            return false;
        if ((item->count || item->tagged) && !check_ordinary(item, error))
            return false;
    }
    return true;
}

bool read_word(Intake *in, const char *word, Node **key, Node **value)
{
    return word_split(in->arena, word, key, value, in->error) && check_ordinary(*value, in->error);
}
