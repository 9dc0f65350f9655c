#include "cli/check/facts.h"

#include "output/values.h"

static const void *record_of(const ExpectedFact *fact, const void *top)
{
    return (const char *)top + fact->record_offset;
}

static bool is_whole_map(const ExpectedFact *fact)
{
    return fact->field->by && !fact->index;
}

/* Unknown, or known to be nothing. */
static bool is_absent(const Field *field, const void *record, size_t index)
{
    return !field_is_stated(field, record, index) ||
           (!field->rows && bytes_are_zero(field_value(field, record, index), field->size));
}

/* An expectation of no spice or of an empty hand would otherwise be met by knowing nothing. */
static bool must_be_known(const ExpectedFact *fact)
{
    const Field *field = fact->field;
    return fact->parent && fact->parent->field->record == &FACTION_FACTS_RECORD &&
           (field->offset == offsetof(FactionFacts, spice) || field->offset == offsetof(FactionFacts, hand));
}

static size_t rows_like(const Field *field, const void *record, const void *row)
{
    size_t count = 0;
    for (size_t i = 0; i < field_row_count(field, record); i++)
        count += values_equal(field, field_value(field, record, i), row);
    return count;
}

static bool same_rows(const Field *field, const void *a, const void *b)
{
    for (size_t i = 0; i < field_row_count(field, a); i++) {
        const void *row = field_value(field, a, i);
        if (field->ordered ? !values_equal(field, row, field_value(field, b, i))
                           : rows_like(field, a, row) != rows_like(field, b, row))
            return false;
    }
    return field_row_count(field, a) == field_row_count(field, b);
}

static bool same_items(const List *a, const List *b)
{
    for (int i = 0; i < a->count; i++)
        if (list_copies(a, a->items[i]) != list_copies(b, a->items[i]))
            return false;
    return a->count == b->count;
}

bool fact_holds(const ExpectedFact *fact, const void *expected, const void *actual)
{
    const Field *field = fact->field;
    const void *want = record_of(fact, expected), *got = record_of(fact, actual);
    if (is_whole_map(fact)) {
        for (size_t i = 1; i < field_extent(field); i++)
            if (field_is_stated(field, got, i))
                return false;
        return true;
    }
    if (field->rows)
        return same_rows(field, want, got);
    const bool known = field_is_stated(field, got, fact->index);
    if (must_be_known(fact) && known == fact->absent)
        return false;
    if (is_absent(field, want, fact->index))
        return is_absent(field, got, fact->index);
    const void *a = field_value(field, want, fact->index), *b = field_value(field, got, fact->index);
    return known &&
           (field->type == FIELD_LIST && !field->ordered ? same_items(a, b) : values_equal(field, a, b));
}

static void add_path(const ExpectedFact *fact, Text *out)
{
    if (fact->parent)
        add_path(fact->parent, out);
    text_format(out, ".%s", fact->field->key);
    if (fact->index)
        text_format(out, ".%s", id_text(fact->field->by, fact->index));
}

static void add_map_keys(const Field *field, const void *record, Text *out)
{
    const char *before = "entries for ";
    for (size_t i = 1; i < field_extent(field); i++) {
        if (field_is_stated(field, record, i)) {
            text_format(out, "%s%s", before, id_text(field->by, i));
            before = ", ";
        }
    }
}

static void add_held(const ExpectedFact *fact, const void *top, Text *out)
{
    const Field *field = fact->field;
    const void *record = record_of(fact, top);
    const Held held = {field_value(field, record, fact->index),
                       field->rows ? field_row_count(field, record) : 0};
    if (is_whole_map(fact))
        add_map_keys(field, record, out);
    else if (field->unknown && !field_is_stated(field, record, fact->index))
        text_add(out, "unknown");
    else if (field->type == FIELD_ID && is_absent(field, record, fact->index))
        text_add(out, "none");
    else
        write_held(field, held, out);
}

void word_unmet_fact(const ExpectedFact *fact, const void *expected, const void *actual, Text *out)
{
    add_path(fact, out);
    text_add(out, ": expected ");
    if (fact->absent)
        text_add(out, must_be_known(fact) ? "unknown" : "none");
    else
        add_held(fact, expected, out);
    text_add(out, ", got ");
    add_held(fact, actual, out);
}
