#include "output/schema/parts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/name.h"

enum { MOST_FORCES = 99, USUAL_SCHEMA = 384 * 1024 };

typedef struct Title {
    char chars[96];
} Title;

json_t *schema_pack(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_t *value = json_vpack_ex(NULL, 0, format, arguments);
    va_end(arguments);
    if (!value)
        memory_exhausted();
    return value;
}

Schema schema_begin(Dialect dialect)
{
    return (Schema){schema_pack("{}"), schema_pack("{}"), dialect};
}

json_t *schema_reference(const char *name)
{
    return schema_pack("{s:s+}", "$ref", "#/definitions/", name);
}

json_t *schema_type(const char *type)
{
    return schema_pack("{s:s}", "type", type);
}

json_t *schema_list(json_t *items)
{
    return schema_pack("{s:s, s:o}", "type", "array", "items", items);
}

json_t *schema_either(json_t *one, json_t *other)
{
    json_t *choices = json_object_size(one) == 1 ? json_object_get(one, "anyOf") : NULL;
    if (!choices)
        return schema_pack("{s:[o, o]}", "anyOf", one, other);
    put_json(choices, NULL, other);
    return one;
}

/* Draft 7 ignores whatever stands beside a `$ref`. */
json_t *schema_described(const char *description, json_t *schema)
{
    json_t *whole = json_object_get(schema, "$ref") ? schema_pack("{s:[o]}", "allOf", schema) : schema;
    put_json(whole, "description", json_string(description));
    return whole;
}

json_t *schema_object(void)
{
    return schema_pack("{s:s, s:{}, s:b}", "type", "object", "properties", "additionalProperties", false);
}

void schema_add(json_t *object, const char *key, const char *description, json_t *value)
{
    json_t *properties = json_object_get(object, "properties"), *namesake = json_object_get(properties, key);
    value = description ? schema_described(description, value) : value;
    put_json(properties, key, namesake ? schema_either(json_incref(namesake), value) : value);
}

static Title title_of(const char *prefix, const char *name)
{
    Title title;
    snprintf(title.chars, sizeof title.chars, "%s%s", prefix, name);
    for (char *at = title.chars; *at; at++)
        *at = isalnum((unsigned char)*at) ? *at : '-';
    return title;
}

static void add_spelling(Text *pattern, const char *key)
{
    text_add(pattern, pattern->length ? "|" : "^([Tt]he[- ])?(");
    for (const unsigned char *at = (const unsigned char *)key; *at; at++) {
        text_add(pattern, at == (const unsigned char *)key || *at & 0x80 ? "" : "\\W*");
        if (islower(*at))
            text_add(pattern, (char[]){'[', (char)*at, (char)toupper(*at), ']', '\0'});
        else
            text_add_char(pattern, (char)*at);
    }
}

/* Printed names and nicknames, in any case, as a pattern: editors then offer only the ids, and accept both.
 */
static json_t *names_schema(Vocabulary vocabulary)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    /* Their printed names are titles and sentences, which nobody types. */
    const bool is_titled =
        vocabulary == VOCABULARY_RULE || vocabulary == VOCABULARY_RULING || vocabulary == VOCABULARY_MOMENT;
    Text pattern = {0};
    for (const Spelling *each = info->spellings; each < info->spellings + info->spelling_count; each++) {
        const Name name = name_of(vocabulary, each->id);
        const bool is_bare_id = strcmp(name.id, name.printed) == 0 && name_equal(spelling_key(each), name.id);
        if (!is_bare_id && !is_titled)
            add_spelling(&pattern, spelling_key(each));
    }
    json_t *names = NULL;
    if (pattern.length)
        names = schema_pack("{s:s, s:s+, s:s+}", "type", "string", "pattern", text_chars(&pattern), ")\\.?$",
                            "patternErrorMessage", "Unknown ", info->noun);
    text_free(&pattern);
    return names;
}

static json_t *id_definition(Schema schema, Vocabulary vocabulary)
{
    json_t *ids = schema_pack("[]");
    EACH_ID (id, vocabulary) {
        const bool is_number = vocabulary == VOCABULARY_NO_FIELD && id != NO_FIELD_UNKNOWN;
        put_json(ids, NULL,
                 is_number ? json_integer(no_field_info((NoField)id)->value)
                           : json_string(id_text(vocabulary, id)));
    }
    json_t *definition = schema_pack("{s:o}", "enum", ids);
    json_t *names = schema.dialect == AS_PRINTED ? NULL : names_schema(vocabulary);
    return names ? schema_either(definition, names) : definition;
}

/* What is defined once and referred to wherever it is wanted, which keeps the schema small. */
static json_t *defined(Schema schema, const char *name, json_t *definition)
{
    json_t *reference = schema_reference(name);
    put_json(schema.definitions, name, definition);
    put_json(schema.references, name, reference);
    return json_incref(reference);
}

/* NULL until it has been defined. */
static json_t *known(Schema schema, const char *name)
{
    return json_incref(json_object_get(schema.references, name));
}

json_t *schema_id(Schema schema, Vocabulary vocabulary)
{
    Vocabulary first = 0;
    while (strcmp(VOCABULARY_TABLE[first].noun ? VOCABULARY_TABLE[first].noun : "",
                  VOCABULARY_TABLE[vocabulary].noun) != 0)
        first++;
    if (first != vocabulary)
        return id_definition(schema, vocabulary); /* its noun is taken */
    const Title title = title_of("id-", VOCABULARY_TABLE[vocabulary].noun);
    json_t *reference = known(schema, title.chars);
    return reference ? reference : defined(schema, title.chars, id_definition(schema, vocabulary));
}

/* A typed number may be in quotes. A schema cannot test the range of one that is. */
static json_t *number_schema(Schema schema, const char *type, int min, int max)
{
    Title title;
    snprintf(title.chars, sizeof title.chars, "%s-%d-%d", type, min, max);
    json_t *reference = known(schema, title.chars);
    if (reference)
        return reference;
    const bool whole = strcmp(type, "integer") == 0;
    json_t *number = schema_pack("{s:s, s:i, s:i}", "type", type, "minimum", min, "maximum", max);
    if (!whole)
        put_json(number, "multipleOf", json_real(0.5));
    if (schema.dialect == AS_PRINTED)
        return number;
    put_json(number, "type", schema_pack("[s, s]", type, "string"));
    put_json(number, "pattern", json_string(whole ? "^-?[0-9]+$" : "^[0-9]*([.,][05]| *½| 1/2)?$"));
    return defined(schema, title.chars, number);
}

static json_t *count_schema(Schema schema)
{
    return number_schema(schema, "integer", 0, MOST_FORCES);
}

static void add_elite_name(Schema schema, json_t *group, const char *name)
{
    if (name && !json_object_get(json_object_get(group, "properties"), name_key(name).chars))
        schema_add(group, name_key(name).chars, "The same as `elite`.", count_schema(schema));
}

static json_t *group_schema(Schema schema)
{
    json_t *reference = known(schema, "Group");
    if (reference)
        return reference;
    json_t *group = schema_object();
    schema_add(group, "regular", "Ordinary forces.", count_schema(schema));
    schema_add(group, "elite", "Sardaukar, Fedaykin or Cyborgs.", count_schema(schema));
    schema_add(group, "advisors", "Bene Gesserit advisors.", count_schema(schema));
    schema_add(group, "no_field", "A No-Field token's value.", schema_id(schema, VOCABULARY_NO_FIELD));
    if (schema.dialect != AS_PRINTED) {
        EACH_FACTION (faction) {
            add_elite_name(schema, group, prose(faction_info(faction)->elites_name));
            add_elite_name(schema, group, prose(faction_info(faction)->elite_name));
        }
        group = schema_either(count_schema(schema), group);
    }
    return defined(schema, "Group", group);
}

json_t *schema_map(Schema schema, Vocabulary by, json_t *value)
{
    return schema_pack("{s:s, s:o, s:o}", "type", "object", "propertyNames", schema_id(schema, by),
                       "additionalProperties", value);
}

static json_t *ids_schema(Schema schema, const Field *field)
{
    json_t *list = schema_list(schema_id(schema, field->of));
    if (field->type == FIELD_LIST && !field->repeats)
        put_json(list, "uniqueItems", json_true());
    if (schema.dialect != AS_PRINTED && field_is_hand(field))
        list = schema_either(list, number_schema(schema, "integer", 0, LIST_CAPACITY));
    return schema.dialect == AS_PRINTED ? list : schema_either(list, schema_id(schema, field->of));
}

static json_t *alliances_schema(Schema schema)
{
    json_t *pair = schema_pack("{s:s, s:o, s:i}", "type", "array", "items",
                               schema_id(schema, VOCABULARY_FACTION), "minItems", 2);
    json_t *pairs = schema_list(pair);
    return schema.dialect == AS_PRINTED ? pairs : schema_either(pairs, json_incref(pair));
}

static json_t *value_schema(Schema schema, const Field *field)
{
    switch (field->type) {
    case FIELD_FLAG:
        if (schema.dialect == AS_PRINTED)
            return schema_type("boolean");
        return defined(
            schema, "flag",
            schema_pack("{s:[b, b, s, s, s, s]}", "enum", true, false, "true", "false", "yes", "no"));
    case FIELD_NUMBER:
        return number_schema(schema, "integer", field->min, field->max);
    case FIELD_HALVES:
        return number_schema(schema, "number", field->min, field->max);
    case FIELD_ID:
        if (field->unknown && schema.dialect == AS_PRINTED)
            return schema_either(schema_id(schema, field->of), schema_pack("{s:[n, b]}", "enum", false));
        return schema_id(schema, field->of);
    case FIELD_LIST:
    case FIELD_PILE:
        return ids_schema(schema, field);
    case FIELD_GROUP:
        return group_schema(schema);
    case FIELD_ORIGIN:
        return schema_either(schema_id(schema, VOCABULARY_PLACE),
                             schema_map(schema, VOCABULARY_PLACE, group_schema(schema)));
    case FIELD_ALLIANCES:
        return alliances_schema(schema);
    case FIELD_RECORD:
        return schema_record(schema, field->record);
    default:
        return schema_type("string");
    }
}

static json_t *or_nothing(Schema schema, const Field *field, json_t *value)
{
    if (schema.dialect == AS_PRINTED)
        return value;
    const bool is_number = field->type == FIELD_NUMBER || field->type == FIELD_HALVES;
    json_t *words = schema_pack("[n]");
    if (!is_number && field->type != FIELD_FLAG)
        put_json(words, NULL, json_string("none"));
    if (schema.dialect == AS_EXPECTED || !is_number)
        put_json(words, NULL, json_false());
    if (field->unknown)
        put_json(words, NULL, json_string("unknown"));
    if (schema.dialect == AS_EXPECTED) {
        put_json(words, NULL, json_integer(0));
        put_json(words, NULL, json_array());
    }
    Title title;
    snprintf(title.chars, sizeof title.chars, "nothing-%zu%s", json_array_size(words),
             field->unknown ? "-unknown" : "");
    json_t *reference = known(schema, title.chars);
    reference = reference ? reference : defined(schema, title.chars, schema_pack("{s:O}", "enum", words));
    json_decref(words);
    return schema_either(value, reference);
}

/* Each ruling takes only its own readings. */
static json_t *readings_schema(void)
{
    json_t *map = schema_object();
    EACH_ID (ruling, VOCABULARY_RULING) {
        const RulingInfo *info = ruling_info((Ruling)ruling);
        json_t *ids = schema_pack("[]");
        for (int i = 0; i < info->readings_count; i++)
            put_json(ids, NULL, json_string(id_text(VOCABULARY_READING, info->readings[i].id)));
        schema_add(map, id_text(VOCABULARY_RULING, ruling), prose(info->question),
                   schema_pack("{s:o}", "enum", ids));
    }
    return map;
}

json_t *schema_field(Schema schema, const Field *field)
{
    if (field->by == VOCABULARY_RULING && field->of == VOCABULARY_READING) {
        json_t *reference = known(schema, "Readings");
        return reference ? reference : defined(schema, "Readings", readings_schema());
    }
    json_t *value = value_schema(schema, field);
    if (field->by)
        return schema_map(schema, field->by, or_nothing(schema, field, value));
    if (!field->rows)
        return value;
    json_t *rows =
        schema_pack("{s:s, s:o, s:i}", "type", "array", "items", value, "maxItems", (int)field->rows);
    return schema.dialect == AS_PRINTED ? rows : schema_either(rows, value_schema(schema, field));
}

void schema_add_field(Schema schema, json_t *object, const Field *field)
{
    /* What may be expected of a fact is described once, where it may be stated. */
    schema_add(object, field->key, schema.dialect == AS_EXPECTED ? NULL : prose(field->doc),
               or_nothing(schema, field, schema_field(schema, field)));
    for (size_t i = 0; schema.dialect != AS_PRINTED && field->aliases[i]; i++)
        schema_add(object, field->aliases[i], NULL, or_nothing(schema, field, schema_field(schema, field)));
}

json_t *schema_record(Schema schema, const Record *record)
{
    const Title title = title_of(schema.dialect == AS_EXPECTED ? "Expected" : "", record->name);
    json_t *reference = known(schema, title.chars);
    if (reference)
        return reference;
    json_t *object = schema_object(), *whole = object;
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        schema_add_field(schema, object, field);
        if (field->word && schema.dialect != AS_PRINTED)
            whole = schema_either(whole, schema_pack("{s:s}", "const", field->word));
    }
    return defined(schema, title.chars, whole);
}

void schema_finish(Schema schema, json_t *root, const char *title, Text *out)
{
    json_t *whole =
        schema_pack("{s:s, s:s}", "$schema", "http://json-schema.org/draft-07/schema#", "title", title);
    if (json_object_update_new(whole, root) != 0)
        memory_exhausted();
    put_json(whole, "definitions", schema.definitions);
    text_make_room(out, USUAL_SCHEMA); /* or it would be written twice, the first time to learn its length */
    write_json(whole, JSON_COMPACT, out);
    text_add_char(out, '\n');
    json_decref(whole);
    json_decref(schema.references);
}
