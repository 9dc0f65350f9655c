#include "model/field.h"

#include <string.h>

void *field_place(const Field *field, void *record, size_t index)
{
    return (char *)record + field->offset + index * field->size;
}

size_t field_row_count(const Field *field, const void *record)
{
    return ((const uint8_t *)record)[field->count_offset];
}

bool field_is_stated(const Field *field, const void *record, size_t index)
{
    if (field->rows)
        return index < field_row_count(field, record);
    if (field->unknown)
        return ((const bool *)record)[field->known_offset + index];
    return !bytes_are_zero(field_value(field, record, index), field->size);
}

void field_set_known(const Field *field, void *record, size_t index, bool known)
{
    if (field->unknown)
        ((bool *)record)[field->known_offset + index] = known;
}

void field_set_number(const Field *field, void *value, int number)
{
    if (field->size == 1)
        *(uint8_t *)value = (uint8_t)number;
    else
        *(int16_t *)value = (int16_t)number;
}

void record_path(const Record *record, size_t offset, Text *path)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (offset < field->offset || offset >= field->offset + field->size * field_extent(field))
            continue;
        const size_t index = (offset - field->offset) / field->size;
        const size_t inner = (offset - field->offset) % field->size;
        text_add(path, field->key);
        if (field->by && index)
            text_format(path, ".%s", id_text(field->by, index));
        /* A record and its first field share an address; it is the record that can be unknown. */
        if (field->record && !field->rows && (index || !field->by) && (inner || !field->unknown)) {
            const size_t before = path->length;
            text_add_char(path, '.');
            record_path(field->record, inner, path);
            if (path->length == before + 1)
                text_cut(path, before);
        }
        return;
    }
}

static const char *text_in(const void *value)
{
    const char *text = *(const char *const *)value;
    return text ? text : "";
}

bool values_equal(const Field *field, const void *a, const void *b)
{
    if (memcmp(a, b, field->size) == 0)
        return true;
    if (field->type == FIELD_TEXT)
        return strcmp(text_in(a), text_in(b)) == 0;
    return field->record && records_equal(field->record, a, b);
}

bool records_equal(const Record *record, const void *a, const void *b)
{
    if (memcmp(a, b, record->size) == 0)
        return true;
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        for (size_t i = 0; i < field_extent(field); i++)
            if (field_is_stated(field, a, i) != field_is_stated(field, b, i) ||
                !values_equal(field, field_value(field, a, i), field_value(field, b, i)))
                return false;
    return true;
}

/* Ids go in by name, so that a seed draws the same when the catalogue grows. */
static uint64_t hash_id(uint64_t hash, Vocabulary vocabulary, size_t id)
{
    return hash_bytes(hash, id_text(vocabulary, id), strlen(id_text(vocabulary, id)));
}

static uint64_t hash_value(uint64_t hash, const Field *field, const void *value)
{
    if (field->record)
        return record_hash(field->record, value) * (hash | 1);
    if (field->type == FIELD_ID)
        return hash_id(hash, field->of, (size_t)field_number(field, value));
    if (field->type == FIELD_TEXT)
        return hash_bytes(hash, text_in(value), strlen(text_in(value)));
    if (field->type != FIELD_LIST && field->type != FIELD_PILE)
        return hash_bytes(hash, value, field->size);
    const Ids ids = field_ids(field, value);
    for (int i = 0; i < ids.count; i++)
        hash = hash_id(hash, field->of, ids.items[i]);
    return hash;
}

uint64_t record_hash(const Record *record, const void *value)
{
    uint64_t sum = 0;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        EACH_STATED (i, field, value) {
            const uint64_t key = hash_bytes(0xCBF29CE484222325U, field->key, strlen(field->key));
            sum +=
                hash_value(field->by ? hash_id(key, field->by, i) : key, field, field_value(field, value, i));
        }
    }
    return sum;
}

Ids field_ids(const Field *field, const void *value)
{
    if (field->type == FIELD_PILE)
        return (Ids){((const Pile *)value)->items, ((const Pile *)value)->count};
    return (Ids){((const List *)value)->items, ((const List *)value)->count};
}

/* Most of a position is empty, and less of it changes, so values are tested in runs before any is alone. */
static size_t run_from(size_t from, size_t count)
{
    enum { RUN = 8 };
    return count - from < RUN ? count - from : RUN;
}

size_t next_filled(const void *values, size_t size, size_t from, size_t count)
{
    const char *bytes = values;
    while (from < count && bytes_are_zero(bytes + from * size, run_from(from, count) * size))
        from += run_from(from, count);
    while (from + 1 < count && bytes_are_zero(bytes + from * size, size))
        from++;
    return from;
}

size_t next_stated(const Field *field, const void *record, size_t from)
{
    const size_t extent = field_extent(field);
    if (field->by && !field->unknown)
        return next_filled(field_value(field, record, 0), field->size, from, extent);
    while (from < extent && !field_is_stated(field, record, from))
        from++;
    return from;
}

static bool values_differ(const Field *field, const void *a, const void *b, size_t from, size_t count)
{
    return memcmp(field_value(field, a, from), field_value(field, b, from), count * field->size) != 0;
}

size_t next_changed(const Field *field, const void *a, const void *b, size_t from)
{
    const size_t extent = field_extent(field);
    while (from < extent && !values_differ(field, a, b, from, run_from(from, extent)))
        from += run_from(from, extent);
    while (from + 1 < extent && !values_differ(field, a, b, from, 1))
        from++;
    return from;
}

bool field_is_hand(const Field *field)
{
    return field->of == VOCABULARY_CARD && strcmp(field->key, "hand") == 0;
}
