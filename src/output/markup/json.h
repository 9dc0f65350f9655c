/* Building JSON with jansson, from the top down, so that one guard owns all of it. Nothing here fails. */
#ifndef MENTAT_OUTPUT_MARKUP_JSON_H
#define MENTAT_OUTPUT_MARKUP_JSON_H

#include <jansson.h>

#include "base/guard.h"
#include "model/vocabulary.h"
#include "output/markup/escape.h"

/* An empty object; and, once it is filled, appending it as one line and releasing it. */
json_t *begin_json_line(Guard *line);
void end_json_line(const Guard *line, Text *out);

/* For a list too long to hold as a tree: it is the line's last member, and its items are built one at a time.
 */
typedef void (*JsonFiller)(json_t *item, size_t index, void *context);
void end_json_line_with_list(const Guard *line, const char *key, size_t count, JsonFiller fill, void *context,
                             Text *out);

/* Appends any value, with jansson's `flags`. No terminal obeys what it holds, and YAML reads it too. */
void write_json(const json_t *value, size_t flags, Text *out);

/* Each adds a member to the object `parent`; or, if `key` is NULL, an item to that array. */
json_t *put_json(json_t *parent, const char *key, json_t *value); /* takes `value`, and lends it back */
json_t *put_json_object(json_t *parent, const char *key);
json_t *put_json_array(json_t *parent, const char *key);
void put_json_string(json_t *parent, const char *key, const char *value); /* NULL is null */
void put_json_words(json_t *parent, const char *key, Text *words);        /* frees them */
void put_json_number(json_t *parent, const char *key, long value);
void put_json_figure(json_t *parent, const char *key, long value); /* 0 is null */
void put_json_flag(json_t *parent, const char *key, bool value);
void put_json_id(json_t *parent, const char *key, Vocabulary vocabulary, size_t id); /* none is null */

/* Appends the value on one line, with quotes only around text that is not an id. */
void write_flow(json_t *value, Text *out);

#endif
