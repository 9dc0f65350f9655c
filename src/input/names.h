/* Names as ids, and what to say when a name means nothing or several things. */
#ifndef MENTAT_INPUT_NAMES_H
#define MENTAT_INPUT_NAMES_H

#include "input/intake.h"

/*
 * Reads the entry's value. `field`, which may be NULL, helps to decide a short name. `id` is 0 after success
 * only where the name has been postponed.
 */
bool read_id(Intake *in, Entry entry, Vocabulary vocabulary, const Field *field, Id *id);
bool read_key_id(Intake *in, Entry entry, Vocabulary vocabulary, Id *id);
bool read_reading(Intake *in, Entry entry, Ruling ruling, Reading *reading);

bool is_name_in(Vocabulary vocabulary, const Node *node);

/* Whether `name` is a spelling of that id. */
bool name_means(Vocabulary vocabulary, const char *name, Id id);

#endif
