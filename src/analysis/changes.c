#include "analysis/changes.h"

#include <string.h>

typedef struct Search {
    Arena *arena;
    Changes found;
    Change here; /* the path so far */
} Search;

static void compare_records(Search *search, const Record *record, const void *from, const void *to);

static Change *note(Search *search)
{
    Change *change = ARENA_APPEND(search->arena, search->found.items, search->found.count);
    *change = search->here;
    return change;
}

static Held copy_held(Arena *arena, const Field *field, const void *record, size_t index)
{
    if (field->unknown && !field->rows && !field_is_stated(field, record, index))
        return (Held){0};
    const size_t size = field->size * (field->rows ? field->rows : 1);
    return (Held){memcpy(arena_take(arena, size), field_value(field, record, index), size),
                  field->rows ? field_row_count(field, record) : 0};
}

static void note_replaced(Search *search, const Field *field, size_t index, const void *from, const void *to)
{
    Change *change = note(search);
    change->from = copy_held(search->arena, field, from, index);
    change->to = copy_held(search->arena, field, to, index);
}

static bool rows_equal(const Field *field, const void *from, const void *to)
{
    const size_t count = field_row_count(field, from);
    if (count != field_row_count(field, to))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!values_equal(field, field_value(field, from, i), field_value(field, to, i)))
            return false;
    return true;
}

static void compare_values(Search *search, const Field *field, size_t index, const void *from, const void *to)
{
    const void *a = field_value(field, from, index), *b = field_value(field, to, index);
    const bool was_known = !field->unknown || field_is_stated(field, from, index);
    const bool is_known = !field->unknown || field_is_stated(field, to, index);
    if (was_known == is_known && memcmp(a, b, field->size) == 0)
        return;
    search->here.path[search->here.depth - 1].index = index;
    if (was_known && is_known && field->record && search->here.depth < PATH_DEPTH) {
        compare_records(search, field->record, a, b);
    } else if (was_known || is_known) {
        note_replaced(search, field, index, from, to);
    } else if (field->type == FIELD_NUMBER) {
        Change *change = note(search);
        change->relative = true;
        change->by = field_number(field, b) - field_number(field, a);
    }
}

static void compare_field(Search *search, const Field *field, const void *from, const void *to)
{
    if (field->rows) {
        if (!rows_equal(field, from, to))
            note_replaced(search, field, 0, from, to);
        return;
    }
    if (field->unknown) {
        for (size_t i = field->by ? 1 : 0; i < field_extent(field); i++)
            compare_values(search, field, i, from, to);
        return;
    }
    EACH_CHANGED (i, field, from, to) {
        if (i || !field->by)
            compare_values(search, field, i, from, to);
    }
}

static void compare_records(Search *search, const Record *record, const void *from, const void *to)
{
    const size_t level = search->here.depth++;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        search->here.path[level] = (PathPart){field, 0};
        compare_field(search, field, from, to);
    }
    search->here.depth = level;
}

Changes changes_between(const Position *from, const Position *to, Arena *arena)
{
    Search search = {.arena = arena};
    Position rooms[2];
    compare_records(&search, &POSITION_RECORD, aligned_with(from, to, &rooms[0]),
                    aligned_with(to, from, &rooms[1]));
    return search.found;
}

Changes result_changes(const Result *from, const Result *to, Arena *arena)
{
    Search search = {.arena = arena};
    compare_records(&search, &RESULT_RECORD, from, to);
    return search.found;
}

void change_path(const Change *change, Text *out)
{
    for (size_t i = 0; i < change->depth; i++) {
        const PathPart *part = &change->path[i];
        if (i)
            text_add_char(out, '.');
        text_add(out, part->field->key);
        if (part->field->by) {
            text_add_char(out, '.');
            text_add(out, id_text(part->field->by, part->index));
        }
    }
}

int change_order(const Change *a, const Change *b)
{
    for (size_t i = 0; i < a->depth && i < b->depth; i++) {
        if (a->path[i].field != b->path[i].field)
            return a->path[i].field < b->path[i].field ? -1 : 1;
        if (a->path[i].index != b->path[i].index)
            return a->path[i].index < b->path[i].index ? -1 : 1;
    }
    return (int)a->depth - (int)b->depth;
}

Held held_at(const Change *change, const void *record, int *by)
{
    const PathPart *part = change->path;
    for (; part < change->path + change->depth - 1; part++)
        record = field_value(part->field, record, part->index);
    const Field *field = part->field;
    const void *value = field_value(field, record, part->index);
    const bool known = !field->unknown || field->rows || field_is_stated(field, record, part->index);
    *by = !known && field->type == FIELD_NUMBER ? field_number(field, value) : 0;
    return (Held){known ? value : NULL, field->rows ? field_row_count(field, record) : 0};
}
