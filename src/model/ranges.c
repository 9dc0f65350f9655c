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

static bool check_record(const Position *position, const Record *record, const void *values,
                         const void *before, Diagnostic *error)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field->record && field->type != FIELD_NUMBER)
            continue;
        const size_t extent = field_extent(field);
        if (!field->unknown && !field->rows &&
            memcmp(field_value(field, values, 0), field_value(field, before, 0), extent * field->size) == 0)
            continue;
        EACH_FILLED (i, field_value(field, values, 0), field->size, extent) {
            const void *value = field_value(field, values, i), *old = field_value(field, before, i);
            if (field->record) {
                if (memcmp(value, old, field->size) != 0 &&
                    !check_record(position, field->record, value, old, error))
                    return false;
            } else if (field_is_stated(field, values, i) &&
                       (field_number(field, value) < field->min || field_number(field, value) > field->max)) {
                return out_of_range(position, field, value, error);
            }
        }
    }
    return true;
}

bool check_ranges(const Position *position, const Position *before, Diagnostic *error)
{
    return check_record(position, &POSITION_RECORD, position, before, error);
}
