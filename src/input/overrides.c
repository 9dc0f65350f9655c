#include "input/overrides.h"

#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "input/choices.h"
#include "input/groups.h"
#include "input/keys.h"
#include "input/names.h"
#include "input/syntax/words.h"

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

static bool same_key(const char *a, const char *b)
{
    static const Vocabulary KEYS[] = {VOCABULARY_FACTION, VOCABULARY_PLACE, VOCABULARY_LEADER};
    for (size_t i = 0; i < sizeof KEYS / sizeof *KEYS; i++) {
        const Id id = vocabulary_find(KEYS[i], a);
        if (id && id == vocabulary_find(KEYS[i], b))
            return true;
    }
    return name_equal(group_key_for(a), group_key_for(b)) || same_field(&POSITION_RECORD, a, b) ||
           same_field(&TERMS_RECORD, a, b);
}

static bool put_words(Intake *in, Node *map, Words words, size_t first)
{
    for (size_t i = first; i < words.count; i++) {
        Node *path = NULL, *value = NULL;
        if (!word_split(in->arena, words.items[i], &path, &value, in->error) ||
            !node_put_path(in->arena, map, path, value, same_key, in->error))
            return false;
    }
    return true;
}

static Node *replace_action(Intake *in, Node *root, const char *name)
{
    Node *action = word_map(in->arena), *kind = word_scalar(in->arena, name);
    node_put(in->arena, action, word_scalar(in->arena, "do"), kind, NULL);
    node_put(in->arena, root, word_scalar(in->arena, "action"), action, NULL);
    if (node_get(root, "actions")) {
        Node *blank = word_map(in->arena);
        blank->kind = NODE_EMPTY;
        node_put(in->arena, root, word_scalar(in->arena, "actions"), blank, NULL);
    }
    return action;
}

static Node *last_action(const Node *root)
{
    Node *actions = node_get(root, "action");
    if (!actions || is_hollow(actions))
        actions = node_get(root, "actions");
    if (actions && actions->kind == NODE_LIST && actions->count)
        actions = actions->items[actions->count - 1];
    return actions && actions->kind == NODE_MAP ? actions : NULL;
}

bool override_document(Intake *in, const Overrides *overrides, Node *root)
{
    const Words words = overrides->action;
    if (!put_words(in, root, overrides->sets, 0))
        return false;
    if (words.count == 0)
        return true;
    if (!strchr(words.items[0], '='))
        return put_words(in, replace_action(in, root, words.items[0]), words, 1);
    Node *action = last_action(root);
    if (action)
        return put_words(in, action, words, 0);
    node_fault(word_scalar(in->arena, words.items[0]), in->error, "there is no action for `%.80s` to amend",
               words.items[0]);
    diagnostic_help(in->error, "name the action first, as in `ship by=emperor`; state a fact with --set");
    return false;
}

static bool override_choice(Intake *in, const char *word, Case *proposal)
{
    Node *key = NULL, *value = NULL;
    if (!word_split(in->arena, word, &key, &value, in->error))
        return false;
    if (proposal->action_count == 0)
        return node_fault(key, in->error, "there is no action for the choice `%.80s`", key->text);
    size_t index = proposal->action_count - 1;
    const size_t digits = strspn(key->text, "0123456789");
    if (digits && key->text[digits] == ':') {
        index = strtoul(key->text, NULL, 10);
        if (index >= proposal->action_count)
            return node_fault(key, in->error, "there is no action %.*s: they are numbered from 0 to %zu",
                              (int)digits, key->text, proposal->action_count - 1);
        key->text += digits + 1;
    }
    return read_overriding_choice(in, (Entry){key, value, NO_FACTION}, &proposal->actions[index]);
}

static bool override_ruling(Intake *in, const char *word, Readings *readings)
{
    Node *key = NULL, *value = NULL;
    if (!word_split(in->arena, word, &key, &value, in->error))
        return false;
    const Entry entry = {key, value, NO_FACTION};
    Id ruling = 0;
    Reading reading = NO_READING;
    if (!read_key_id(in, entry, VOCABULARY_RULING, &ruling) ||
        !read_reading(in, entry, (Ruling)ruling, &reading))
        return false;
    readings_set(readings, (Ruling)ruling, reading, SET_BY_FLAG);
    return true;
}

bool override_case(Intake *in, const Overrides *overrides, Case *proposal)
{
    proposal->pass = proposal->pass || overrides->pass;
    proposal->seeded = overrides->seeded;
    proposal->seed = overrides->seed;
    for (size_t i = 0; i < overrides->choices.count; i++)
        if (!override_choice(in, overrides->choices.items[i], proposal))
            return false;
    for (size_t i = 0; i < overrides->rulings.count; i++)
        if (!override_ruling(in, overrides->rulings.items[i], &proposal->readings))
            return false;
    return true;
}
