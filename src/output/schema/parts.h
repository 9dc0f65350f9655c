/* The parts that both schemas are built from. Each function returns a new reference, and takes those it is
 * given. */
#ifndef MENTAT_OUTPUT_SCHEMA_PARTS_H
#define MENTAT_OUTPUT_SCHEMA_PARTS_H

#include "model/case.h"
#include "output/markup/json.h"

typedef enum Dialect {
    AS_PRINTED,  /* ids and full forms only */
    AS_TYPED,    /* also nicknames, short forms, and words for nothing */
    AS_EXPECTED, /* also 0 and [] for what should be absent */
} Dialect;

/* `definitions` is borrowed, and gains each part when it is first referred to. */
typedef struct Schema {
    json_t *definitions;
    json_t *references; /* one to each of those parts, shared by all that refer to it */
    Dialect dialect;
} Schema;

/* Release it with schema_finish(). */
Schema schema_begin(Dialect dialect);

/* NULL only for lack of memory, which does not return. */
json_t *schema_pack(const char *format, ...);

json_t *schema_reference(const char *name);
json_t *schema_type(const char *type);
json_t *schema_list(json_t *items);
json_t *schema_either(json_t *one, json_t *other);
json_t *schema_described(const char *description, json_t *schema);

/* An object that takes no keys but those that schema_add() gives it. */
json_t *schema_object(void);
void schema_add(json_t *object, const char *key, const char *description, json_t *value);

json_t *schema_id(Schema schema, Vocabulary vocabulary);
json_t *schema_map(Schema schema, Vocabulary by, json_t *value);
json_t *schema_record(Schema schema, const Record *record);

/* All of a field, be it one value, a map or rows; and that under its key and its aliases. */
json_t *schema_field(Schema schema, const Field *field);
void schema_add_field(Schema schema, json_t *object, const Field *field);

/* Adds the heading and the definitions, appends it, and releases both. */
void schema_finish(Schema schema, json_t *root, const char *title, Text *out);

#endif
