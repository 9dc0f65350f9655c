#include "input/groups.h"

#include <string.h>

#include "base/name.h"
#include "input/keys.h"
#include "input/names.h"
#include "input/scalars.h"

enum { MOST_FORCES = 99 };

typedef enum GroupKey { KEY_REGULAR, KEY_ELITE, KEY_ADVISORS, KEY_NO_FIELD, GROUP_KEYS } GroupKey;

static const char *const WORDS[GROUP_KEYS] = {"regular", "elite", "advisors", "no_field"};

static bool is_called(const char *known, const char *name)
{
    return known && name_equal(known, name);
}

/* A name as it was typed, and without the `s` that may make it a plural. */
typedef struct Noun {
    const char *typed;
    NameKey singular;
} Noun;

static Noun noun_of(const char *name)
{
    Noun noun = {name, name_key(name)};
    const size_t length = strlen(noun.singular.chars);
    if (length && noun.singular.chars[length - 1] == 's')
        noun.singular.chars[length - 1] = '\0';
    return noun;
}

static bool is_one_or_many(const char *one, const Noun *name)
{
    return is_called(one, name->typed) || is_called(one, name->singular.chars);
}

/* The kind of force that goes by this name in that faction; GROUP_KEYS if none does. */
static GroupKey kind_called(Faction faction, const Noun *name)
{
    const FactionInfo *info = faction_info(faction);
    for (int i = 0; i < info->elite_aliases_count; i++)
        if (is_one_or_many(prose(info->elite_aliases[i]), name))
            return KEY_ELITE;
    if (is_one_or_many(prose(info->elite_name), name) || is_called(prose(info->elites_name), name->typed))
        return KEY_ELITE;
    return is_one_or_many(prose(info->regular_name), name) ||
                   is_called(prose(info->regulars_name), name->typed)
               ? KEY_REGULAR
               : GROUP_KEYS;
}

static Faction faction_with(const Noun *name)
{
    EACH_FACTION (faction) {
        if (kind_called(faction, name) != GROUP_KEYS)
            return faction;
    }
    return NO_FACTION;
}

const char *group_key_for(const char *name)
{
    const Noun noun = noun_of(name);
    for (int key = 0; key < GROUP_KEYS; key++)
        if (is_one_or_many(WORDS[key], &noun))
            return WORDS[key];
    const Id stance = vocabulary_find(VOCABULARY_STANCE, name);
    if (stance)
        return WORDS[stance == STANCE_ADVISORS ? KEY_ADVISORS : KEY_REGULAR];
    const Faction faction = faction_with(&noun);
    return faction ? WORDS[kind_called(faction, &noun)] : name;
}

/* Matches a key that may be a faction's own name for its forces. */
static bool match_kind(Intake *in, Entry entry, bool *seen, size_t *index)
{
    static const Keys KEYS = {.words = WORDS, .word_count = GROUP_KEYS, .kind = "a group of forces"};
    const char *name = entry.key->text;
    if (keys_find(&KEYS, name) < GROUP_KEYS)
        return keys_match(in, &KEYS, entry.key, seen, index);
    const Noun noun = noun_of(name);
    const Faction whose = faction_with(&noun);
    if (whose && faction_info(entry.owner)->elite && kind_called(entry.owner, &noun) == GROUP_KEYS) {
        node_fault(entry.key, in->error, "`%.80s` are forces of %s, not of %s", name,
                   name_of(VOCABULARY_FACTION, whose).called,
                   name_of(VOCABULARY_FACTION, entry.owner).called);
        diagnostic_help(in->error, "write `regular` or `elite`");
        return false;
    }
    Node plain = *entry.key;
    plain.text = group_key_for(name);
    return keys_match(in, &KEYS, &plain, seen, index);
}

static bool read_count(Intake *in, Entry entry, uint8_t *count)
{
    int number = 0;
    if (!read_number(in, entry, 0, MOST_FORCES, &number))
        return false;
    *count = (uint8_t)number;
    return true;
}

static bool read_no_field(Intake *in, Entry entry, NoField *no_field)
{
    /* Names lose their punctuation, and -3 is not 3. */
    const bool plain = is_digits(entry.value->text) || says(entry.value, "unknown");
    *no_field = plain ? (NoField)vocabulary_find(VOCABULARY_NO_FIELD, entry.value->text) : NO_NO_FIELD;
    return *no_field || says_none(entry.value) || wrong_kind(in, entry, "0, 3, 5 or `unknown`");
}

bool read_group(Intake *in, Entry entry, Group *group)
{
    if (entry.value->kind == NODE_SCALAR)
        return says(entry.value, "none") || read_count(in, entry, &group->regular);
    if (!need_map(in, entry, "a number of forces, or a map such as {regular: 3, elite: 1}"))
        return false;
    uint8_t *const counts[] = {&group->regular, &group->elite, &group->advisors};
    bool seen[GROUP_KEYS] = {0};
    for (size_t i = 0; i < entry.value->count; i++) {
        const Entry part = entry_at(entry.value, i, entry.owner);
        size_t kind = 0;
        if (!match_kind(in, part, seen, &kind))
            return false;
        if (is_given(part) && !(kind < KEY_NO_FIELD ? read_count(in, part, counts[kind])
                                                    : read_no_field(in, part, &group->no_field)))
            return false;
    }
    return true;
}

static bool read_origin_part(Intake *in, Entry part, Origin *origin)
{
    Id place = 0;
    if (!read_key_id(in, part, VOCABULARY_PLACE, &place))
        return false;
    for (int i = 0; i < origin->count; i++)
        if (origin->parts[i].place == place)
            return given_twice(in, part.key, id_text(VOCABULARY_PLACE, place));
    if (origin->count == ORIGIN_PARTS)
        return node_fault(part.key, in->error, "a group sets out from at most %d places", ORIGIN_PARTS);
    if (!is_given(part))
        return wrong_kind(in, part, "the forces that leave it");
    intake_mark(in, &origin->parts[origin->count], sizeof origin->parts[0], (Entry){.value = part.key});
    origin->parts[origin->count].place = (Place)place;
    return read_group(in, part, &origin->parts[origin->count++].forces);
}

bool read_origin(Intake *in, Entry entry, Origin *origin)
{
    if (entry.value->kind == NODE_SCALAR) {
        Id place = 0;
        const bool read = read_id(in, entry, VOCABULARY_PLACE, NULL, &place);
        origin->place = (Place)place;
        return read;
    }
    if (!need_map(in, entry, "a place, or a map from places to forces"))
        return false;
    for (size_t i = 0; i < entry.value->count; i++)
        if (!read_origin_part(in, entry_at(entry.value, i, entry.owner), origin))
            return false;
    return true;
}
