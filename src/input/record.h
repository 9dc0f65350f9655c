/* Reads any record by its table of fields. What is read into starts zeroed. */
#ifndef MENTAT_INPUT_RECORD_H
#define MENTAT_INPUT_RECORD_H

#include "input/keys.h"

/* Reads a map's fields into `record`, and puts the pairs whose keys are words at their numbers in `words`. */
bool read_fields(Intake *in, const Keys *keys, Entry map, void *record, Entry *words);

/* The whole field, be it one value, a map or rows. */
bool read_field(Intake *in, Entry entry, const Field *field, void *record);

/* One value of the field: in its place in the record, where it then counts as known; or by itself. */
bool read_field_at(Intake *in, Entry entry, const Field *field, void *record, size_t index);
bool read_value(Intake *in, Entry entry, const Field *field, void *value);

/* For a field that is a map: reads the id in a pair's key, refusing one among `seen`, and sets the owner. */
bool read_map_key(Intake *in, Entry *pair, const Field *field, bool *seen, Id *id);

/* The flag that a word in place of the record stands for, as `tanks` does; NULL if it is no such word. */
const Field *flag_for_word(const Record *record, const Node *word);

/* Refuses a fact that only another faction has. */
bool check_owner(Intake *in, Entry entry, const Field *field);

/* Unstates the entry of a map with this id; or with 0, all of the field. */
void forget_field(const Field *field, void *record, size_t index);

#endif
