/* Writing compact JSON straight into a text. Commas are put in as they are needed. */
#ifndef MENTAT_OUTPUT_MARKUP_JSON_H
#define MENTAT_OUTPUT_MARKUP_JSON_H

#include "model/vocabulary.h"
#include "output/markup/escape.h"

/*
 * In each of these `key` names a member of the open object, and needs no escaping. It is NULL for an item of
 * the open array, and for the outermost value of a line.
 */
void put_json_key(Text *out, const char *key); /* the caller then writes the value */
void put_json_open(Text *out, const char *key, char bracket);
void put_json_string(Text *out, const char *key, const char *value); /* NULL is null */
void put_json_number(Text *out, const char *key, long value);
void put_json_flag(Text *out, const char *key, bool value);
void put_json_id(Text *out, const char *key, Vocabulary vocabulary, size_t id); /* none is null */

/* A string that is worded in place: append it between these two, handing the first's result to the second. */
size_t begin_json_string(Text *out, const char *key);
void end_json_string(Text *out, size_t start);

#endif
