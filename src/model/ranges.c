#include "model/ranges.h"

static bool out_of_range(const Position *position, const Field *field, const void *value, Diagnostic *error)
{
    Text path = {0};
    record_path(&POSITION_RECORD, (size_t)((const char *)value - (const char *)position), &path);
    diagnose(error, "`%s` must be from %d to %d, not %d", text_chars(&path), field->min, field->max,
             field_number(field, value));
    text_free(&path);
    return false;
}

static bool check_numbers(const Position *position, const Field *field, const void *values, Diagnostic *error)
{
    for (size_t i = 0; i < field_extent(field); i++) {
        const int number = field_number(field, field_value(field, values, i));
        if (number && (number < field->min || number > field->max) && field_is_stated(field, values, i))
            return out_of_range(position, field, field_value(field, values, i), error);
    }
    return true;
}

static bool check_record(const Position *position, const Record *record, const void *values,
                         const void *before, Diagnostic *error)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->type == FIELD_NUMBER && !check_numbers(position, field, values, error))
            return false;
        if (!field->record)
            continue;
        EACH_CHANGED (i, field, values, before) {
            if (!check_record(position, field->record, field_value(field, values, i),
                              field_value(field, before, i), error))
                return false;
        }
    }
    return true;
}

bool check_ranges(const Position *position, const Position *before, Diagnostic *error)
{
    return check_record(position, &POSITION_RECORD, position, before, error);
}
