/* Writing any record by its table of fields: as JSON, or on one line as people type it. */
#ifndef MENTAT_OUTPUT_VALUES_H
#define MENTAT_OUTPUT_VALUES_H

#include "analysis/changes.h"
#include "model/case.h"
#include "output/markup/json.h"

/*
 * `parent` and `key` are as for put_json(). A value is one of the field's. What is held may be rows too, and
 * is `null` if unknown. A field is all of it, be it a map or rows. An answer is as it stands under `choices`.
 */
void put_json_value(json_t *parent, const char *key, const Field *field, const void *value);
void put_json_held(json_t *parent, const char *key, const Field *field, Held held);
void put_json_answer(json_t *parent, const char *key, Question question, const Answer *answer);
void put_json_action(json_t *parent, const char *key, const Action *action);
void put_json_halves(json_t *parent, const char *key, int halves);
void put_json_result(json_t *parent, const char *key, const Result *result);

/* What is stated, as members of `object`. */
void put_json_position(json_t *object, const Position *position);

/* The same appended as YAML in flow style, where a group of regular forces is a number. */
void write_value(const Field *field, const void *value, Text *out);
void write_held(const Field *field, Held held, Text *out);
void write_field(const Field *field, const void *record, Text *out);
void write_answer(Question question, const Answer *answer, Text *out);
void write_action_flow(const Action *action, Text *out);
void write_halves(int halves, Text *out);

bool held_is_absent(const Field *field, Held held);
bool record_has_field(const Field *field, const void *record);

/* Whether a position writes this field, and this entry of it: a player is named even if nothing is known. */
bool position_has_field(const Position *position, const Field *field);
bool position_has_entry(const Position *position, const Field *field, size_t index);

#endif
