#include "input/keys.h"

#include <string.h>

#include "input/suggest.h"

size_t keys_count(const Keys *keys)
{
    return keys->word_count + (keys->record ? keys->record->count : keys->term_count);
}

const Field *keys_field(const Keys *keys, size_t index)
{
    if (index < keys->word_count)
        return NULL;
    index -= keys->word_count;
    return keys->record ? &keys->record->fields[index] : term_field(keys->terms[index]);
}

static const char *key_text(const Keys *keys, size_t index)
{
    return index < keys->word_count ? keys->words[index] : keys_field(keys, index)->key;
}

bool field_is_named(const Field *field, const char *name)
{
    for (const char *const *alias = field->aliases; *alias; alias++)
        if (name_equal(*alias, name))
            return true;
    return name_equal(field->key, name);
}

size_t keys_find(const Keys *keys, const char *name)
{
    const size_t count = keys_count(keys);
    for (size_t i = 0; i < count; i++) {
        const char *key = key_text(keys, i);
        if (key[0] == name[0] && key[1] == name[1] && strcmp(key, name) == 0)
            return i;
    }
    for (size_t i = 0; i < count; i++)
        if (i < keys->word_count ? name_equal(keys->words[i], name)
                                 : field_is_named(keys_field(keys, i), name))
            return i;
    return count;
}

const Field *keys_field_named(const Keys *keys, const char *name)
{
    const size_t index = keys_find(keys, name);
    return index < keys_count(keys) ? keys_field(keys, index) : NULL;
}

/* Appends the path, such as `factions.FACTION.spice`, of the shallowest field of that name. */
static bool add_home(const Record *record, const char *name, Text *path)
{
    const Field *own = keys_field_named(&(Keys){.record = record}, name);
    const size_t before = path->length;
    if (own) {
        text_add(path, own->key);
        return true;
    }
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field->record)
            continue;
        text_format(path, "%s.", field->key);
        if (field->by)
            text_format(path, "<%s>.", VOCABULARY_TABLE[field->by].noun);
        if (add_home(field->record, name, path))
            return true;
        text_cut(path, before);
    }
    return false;
}

static bool is_key_of_actions(const char *name)
{
    return name_equal(name, "do") || name_equal(name, "choices") ||
           keys_field_named(&(Keys){.record = &TERMS_RECORD}, name);
}

static void help_with_field_home(const Keys *keys, const char *name, Diagnostic *error)
{
    Text path = {0};
    const bool in_position = add_home(&POSITION_RECORD, name, &path);
    const bool at_top = in_position && !strchr(text_chars(&path), '.');
    if (name_equal(name, "action") || name_equal(name, "expect"))
        diagnostic_help(error, "it belongs at the top level of the case");
    else if (at_top && !keys->terms)
        diagnostic_help(error, "it belongs at the top level of the position");
    else if (at_top)
        diagnostic_help(error, "it is a fact of the position: state it outside the action, or with --set");
    else if (in_position && !keys->terms)
        diagnostic_help(error, "it belongs %sat `%s`", is_key_of_actions(name) ? "under `action`, or " : "",
                        text_chars(&path));
    else if (!keys->terms && is_key_of_actions(name))
        diagnostic_help(error, "it belongs under `action`");
    text_free(&path);
}

/* Such as `voice` in a battle, or `traitor` in a plan. */
static void help_with_choice(const char *name, Diagnostic *error)
{
    const Question question = (Question)vocabulary_find(VOCABULARY_QUESTION, name);
    if (question && !question_info(question)->asked_of)
        diagnostic_help(error, "it is a choice: answer `FACTION.%s` with --choose, or under `choices`",
                        id_text(VOCABULARY_QUESTION, question));
}

/* A key that is right elsewhere is most often indented wrongly. */
static bool help_with_home(const Keys *keys, const char *name, Diagnostic *error)
{
    static const struct {
        Vocabulary vocabulary;
        const char *home;
    } MAPS[] = {{VOCABULARY_FACTION, "`factions`, `forces` or `plans`"},
                {VOCABULARY_PLACE, "`board`"},
                {VOCABULARY_LEADER, "`leaders`"},
                {VOCABULARY_RULING, "`rulings`"}};
    const bool in_plan = keys->record == &PLAN_RECORD;
    if (!in_plan)
        help_with_field_home(keys, name, error);
    if (!error->help[0] && (in_plan || keys->terms))
        help_with_choice(name, error);
    for (size_t i = 0; !error->help[0] && i < sizeof MAPS / sizeof *MAPS; i++)
        if (vocabulary_meanings(MAPS[i].vocabulary, name).count)
            diagnostic_help(error, "a %s belongs under %s", VOCABULARY_TABLE[MAPS[i].vocabulary].noun,
                            MAPS[i].home);
    return error->help[0] != '\0';
}

static void help_with_keys(const Keys *keys, const char *name, Diagnostic *error)
{
    Suggestions close = suggestions_for(name);
    Text all = {0};
    for (size_t i = 0; i < keys_count(keys); i++) {
        const Field *field = keys_field(keys, i);
        suggestions_offer(&close, key_text(keys, i), key_text(keys, i));
        for (size_t k = 0; field && field->aliases[k]; k++)
            suggestions_offer(&close, field->aliases[k], field->key);
        add_alternative(&all, key_text(keys, i), i, keys_count(keys));
    }
    const bool one_slip = close.count && close.remoteness <= 2;
    if ((one_slip || !help_with_home(keys, name, error)) && !suggestions_help(&close, error)) {
        if (all.length < sizeof error->help - sizeof "it takes ")
            diagnostic_help(error, "it takes %s", text_chars(&all));
        else
            diagnostic_help(error, "docs/format.md lists the keys");
    }
    text_free(&all);
}

static bool unknown_key(Intake *in, const Keys *keys, const Node *key)
{
    if (!keys->kind)
        node_fault(key, in->error, "unknown key `%.80s` under `%.80s`", key->text, keys->name);
    else if (keys->name)
        node_fault(key, in->error, "unknown key `%.80s` in %s `%.80s`", key->text, keys->kind, keys->name);
    else
        node_fault(key, in->error, "unknown key `%.80s` in %s", key->text, keys->kind);
    if (is_digits(key->text))
        diagnostic_help(in->error, "between braces a comma ends a value: write a half as 2.5");
    else if (strpbrk(key->text, ":="))
        diagnostic_help(in->error, "put a colon and a space between a key and its value");
    else
        help_with_keys(keys, key->text, in->error);
    return false;
}

bool keys_match(Intake *in, const Keys *keys, const Node *key, bool *seen, size_t *index)
{
    *index = keys_find(keys, key->text);
    if (*index == keys_count(keys))
        return unknown_key(in, keys, key);
    if (seen[*index])
        return given_twice(in, key, key_text(keys, *index));
    seen[*index] = true;
    return true;
}
