/* Writing any record by its table of fields, on one line. Everything here appends to `out`. */
#ifndef MENTAT_OUTPUT_VALUES_H
#define MENTAT_OUTPUT_VALUES_H

#include "analysis/changes.h"
#include "model/case.h"

typedef enum Notation {
    NOTATION_JSON,
    NOTATION_YAML,  /* in flow style */
    NOTATION_TYPED, /* the same, as people type it: a group of regular forces is a number */
} Notation;

/* In double quotes, escaped so that JSON and YAML both read it and no terminal obeys it. NULL is `null`. */
void write_string(const char *string, Text *out);
void write_halves(int halves, Text *out);

/* One value of the field; write_held() also takes rows, and gives `null` for what is unknown. */
void write_value(const Field *field, const void *value, Notation notation, Text *out);
void write_held(const Field *field, Held held, Notation notation, Text *out);
bool held_is_absent(const Field *field, Held held);

/* Whether the record states anything in this field; and all of the field, be it a map or rows. */
bool record_has_field(const Field *field, const void *record);
void write_field(const Field *field, const void *record, Notation notation, Text *out);

/* A map of what is stated. */
void write_record(const Record *record, const void *value, Notation notation, Text *out);
void write_result(const Result *result, Notation notation, Text *out);
void write_position(const Position *position, Notation notation, Text *out);

/* Whether a position writes this field, and this entry of it: a player is named even if nothing is known. */
bool position_has_field(const Position *position, const Field *field);
bool position_has_entry(const Position *position, const Field *field, size_t index);

/* As it stands under `choices`. */
void write_answer(Question question, const Answer *answer, Notation notation, Text *out);

#endif
