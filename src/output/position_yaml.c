#include "output/position_yaml.h"

#include "output/values.h"

enum { WIDEST_LINE = 100, INDENT = 2 };

/* Finishes the line after `key:`, and spreads a record that is too long for it over the lines below. */
static void write_entry(const Field *field, const void *value, int indent, size_t line_start, Text *out)
{
    const size_t after_key = out->length;
    text_add_char(out, ' ');
    write_value(field, value, out);
    if (field->record && out->length - line_start > WIDEST_LINE) {
        text_cut(out, after_key);
        const Record *record = field->record;
        for (const Field *inner = record->fields; inner < record->fields + record->count; inner++) {
            if (record_has_field(inner, value)) {
                text_format(out, "\n%*s%s: ", indent + INDENT, "", inner->key);
                write_field(inner, value, out);
            }
        }
    }
    text_add_char(out, '\n');
}

static void write_top_field(const Position *position, const Field *field, Text *out)
{
    size_t line_start = out->length;
    text_format(out, "%s:", field->key);
    if (!field->by && !field->rows) {
        write_entry(field, field_value(field, position, 0), 0, line_start, out);
        return;
    }
    text_add_char(out, '\n');
    for (size_t i = field->by ? 1 : 0; i < field_extent(field); i++) {
        if (!position_has_entry(position, field, i))
            continue;
        line_start = out->length;
        text_format(out, "%*s%s%c", INDENT, "", field->by ? id_text(field->by, i) : "",
                    field->by ? ':' : '-');
        write_entry(field, field_value(field, position, i), INDENT, line_start, out);
    }
}

void write_position_yaml(const Position *position, Text *out)
{
    const size_t start = out->length;
    for (size_t i = 0; i < POSITION_RECORD.count; i++)
        if (position_has_field(position, &POSITION_RECORD.fields[i]))
            write_top_field(position, &POSITION_RECORD.fields[i], out);
    if (out->length == start)
        text_add(out, "format: 1\n");
}
