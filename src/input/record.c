#include "input/record.h"

#include <stdio.h>
#include <string.h>

#include "base/name.h"
#include "input/alliances.h"
#include "input/groups.h"
#include "input/lists.h"
#include "input/names.h"
#include "input/scalars.h"

const Field *flag_for_word(const Record *record, const Node *word)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (field->word && word->kind == NODE_SCALAR && name_equal(field->word, word->text))
            return field;
    return NULL;
}

static bool not_a_record(Intake *in, Entry entry, const Record *record)
{
    const char *word = NULL;
    for (size_t i = 0; !word && i < record->count; i++)
        word = record->fields[i].word;
    const char *map = arena_format(in->arena, "a map such as {%s: ...}", record->fields[0].key);
    return wrong_kind(in, entry, word ? arena_format(in->arena, "`%s` or %s", word, map) : map);
}

static bool read_record(Intake *in, Entry entry, const Record *record, void *value)
{
    if (entry.value->kind == NODE_MAP || is_hollow(entry.value))
        return read_fields(in, &(Keys){.record = record, .name = entry.key->text}, entry, value, NULL);
    const Field *flag = flag_for_word(record, entry.value);
    if (!flag)
        return not_a_record(in, entry, record);
    field_set_number(flag, field_place(flag, value, 0), true);
    field_set_known(flag, value, 0, true);
    return true;
}

static bool read_one_id(Intake *in, Entry entry, const Field *field, int *number)
{
    Id id = 0;
    if (says_none(entry.value) && !is_name_in(field->of, entry.value))
        return true;
    const bool read = read_id(in, entry, field->of, field, &id);
    *number = id;
    return read;
}

static bool read_scalar(Intake *in, Entry entry, const Field *field, void *value)
{
    int number = 0;
    bool read = false;
    if (field->type == FIELD_NUMBER)
        read = read_number(in, entry, field->min, field->max, &number);
    else if (field->type == FIELD_HALVES)
        read = read_halves(in, entry, field->min, field->max, &number);
    else
        read = read_one_id(in, entry, field, &number);
    if (read)
        field_set_number(field, value, number);
    return read;
}

bool read_value(Intake *in, Entry entry, const Field *field, void *value)
{
    intake_mark(in, value, field->size, entry);
    switch (field->type) {
    case FIELD_FLAG:
        return read_flag(in, entry, value);
    case FIELD_NUMBER:
    case FIELD_HALVES:
    case FIELD_ID:
        return read_scalar(in, entry, field, value);
    case FIELD_LIST:
    case FIELD_PILE:
        return read_ids(in, entry, field, value);
    case FIELD_GROUP:
        return read_group(in, entry, value);
    case FIELD_ORIGIN:
        return read_origin(in, entry, value);
    case FIELD_ALLIANCES:
        return read_alliances(in, entry, value);
    case FIELD_TEXT:
        *(const char **)value = entry.value->text;
        return entry.value->kind == NODE_SCALAR || wrong_kind(in, entry, "text");
    case FIELD_RECORD:
        return read_record(in, entry, field->record, value);
    }
    return false;
}

/* `hand: unknown` is a hand that nobody has seen; `hand: [unknown]` is one card. */
static bool is_left_out(Entry entry, const Field *field)
{
    if (!is_given(entry) || (field->record && says_none(entry.value)))
        return true;
    return field->unknown && says(entry.value, "unknown") &&
           !(field->type == FIELD_ID && is_name_in(field->of, entry.value));
}

bool read_field_at(Intake *in, Entry entry, const Field *field, void *record, size_t index)
{
    if (is_left_out(entry, field))
        return true;
    void *value = field_place(field, record, index);
    field_set_known(field, record, index, true);
    if (field->by != VOCABULARY_RULING || field->of != VOCABULARY_READING)
        return read_value(in, entry, field, value);
    intake_mark(in, value, field->size, entry);
    return read_reading(in, entry, (Ruling)index, value);
}

static bool need_map_by(Intake *in, Entry entry, const Field *field)
{
    if (entry.value->kind == NODE_MAP || is_hollow(entry.value))
        return true;
    char wanted[160];
    snprintf(wanted, sizeof wanted, "a map by %s, such as {%s: ...}", VOCABULARY_TABLE[field->by].noun,
             id_text(field->by, 1));
    return wrong_kind(in, entry, wanted);
}

bool read_map_key(Intake *in, Entry *pair, const Field *field, bool *seen, Id *id)
{
    if (!read_key_id(in, *pair, field->by, id))
        return false;
    if (*id && seen[*id])
        return given_twice(in, pair->key, id_text(field->by, *id));
    seen[*id] = true;
    if (field->by == VOCABULARY_FACTION)
        pair->owner = (Faction)*id;
    return true;
}

static bool read_map(Intake *in, Entry entry, const Field *field, void *record)
{
    if (says_none(entry.value))
        return true;
    if (!need_map_by(in, entry, field))
        return false;
    intake_mark(in, field_place(field, record, 0), field->size * field_extent(field), entry);
    bool *seen = arena_take(in->arena, field_extent(field));
    for (size_t i = 0; i < entry.value->count; i++) {
        Entry pair = entry_at(entry.value, i, entry.owner);
        Id id = 0;
        if (!read_map_key(in, &pair, field, seen, &id) || (id && !read_field_at(in, pair, field, record, id)))
            return false;
        if (field->by == VOCABULARY_FACTION)
            in->named |= set_of(pair.owner);
    }
    return true;
}

static bool read_rows(Intake *in, Entry entry, const Field *field, void *record)
{
    const size_t count = says_none(entry.value) ? 0 : item_count(entry.value);
    if (count > field->rows)
        return node_fault(item_at(entry, field->rows).value, in->error, "`%s` holds at most %d items",
                          field->key, field->rows);
    for (size_t i = 0; i < count; i++) {
        const Entry row = item_at(entry, i);
        if (!is_given(row))
            return wrong_kind(in, row, "a value for each of its items");
        if (!read_value(in, row, field, field_place(field, record, i)))
            return false;
        intake_mark(in, field_place(field, record, i), field->size, (Entry){.value = row.value});
    }
    ((uint8_t *)record)[field->count_offset] = (uint8_t)count;
    return true;
}

bool read_field(Intake *in, Entry entry, const Field *field, void *record)
{
    if (field->by)
        return read_map(in, entry, field, record);
    return field->rows ? read_rows(in, entry, field, record) : read_field_at(in, entry, field, record, 0);
}

bool check_owner(Intake *in, Entry entry, const Field *field)
{
    if (!field->only || !entry.owner || entry.owner == field->only)
        return true;
    return node_fault(entry.key, in->error, "`%s` belongs to %s alone, not to %s", field->key,
                      name_of(VOCABULARY_FACTION, field->only).called,
                      name_of(VOCABULARY_FACTION, entry.owner).called);
}

void forget_field(const Field *field, void *record, size_t index)
{
    const size_t count = index ? 1 : field_extent(field);
    memset(field_place(field, record, index), 0, count * field->size);
    for (size_t i = index; i < index + count; i++)
        field_set_known(field, record, i, false);
    if (field->rows)
        ((uint8_t *)record)[field->count_offset] = 0;
}

/* Where one map has several terms under a key, the value goes to the first that can take it. */
static bool read_namesake(Intake *in, const Keys *keys, size_t index, Entry entry, void *record)
{
    const Diagnostic first = *in->error;
    const Field *failed = keys_field(keys, index);
    while (++index < keys_count(keys)) {
        const Field *field = keys_field(keys, index);
        if (strcmp(field->key, failed->key) != 0)
            continue;
        forget_field(failed, record, 0);
        if (read_field(in, entry, field, record))
            return true;
        failed = field;
    }
    *in->error = first;
    return false;
}

bool read_fields(Intake *in, const Keys *keys, Entry map, void *record, Entry *words)
{
    bool *seen = arena_take(in->arena, keys_count(keys));
    for (size_t i = 0; i < map.value->count; i++) {
        const Entry entry = entry_at(map.value, i, map.owner);
        size_t index = 0;
        if (!keys_match(in, keys, entry.key, seen, &index))
            return false;
        const Field *field = keys_field(keys, index);
        if (!field && words)
            words[index] = entry;
        if (!field || !is_given(entry))
            continue;
        if (!check_owner(in, entry, field))
            return false;
        if (!read_field(in, entry, field, record) && !read_namesake(in, keys, index, entry, record))
            return false;
    }
    return true;
}
