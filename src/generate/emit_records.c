/* A struct and a table of fields for each record under `fields`. model/field.h explains the keys. */
#include <string.h>

#include "base/memory.h"
#include "generate/c_source.h"
#include "generate/emit.h"

static const struct {
    const char *type, *c_type;
} PLAIN_TYPES[] = {
    {"flag", "bool"},     {"number", "int16_t"},      {"halves", "int16_t"},
    {"list", "List"},     {"pile", "Pile"},           {"group", "Group"},
    {"origin", "Origin"}, {"alliances", "Alliances"}, {"text", "CatalogueText"},
};

static const char *c_type(const Catalogue *catalogue, const Data *field)
{
    const char *type = data_required(field, "type");
    if (strcmp(type, "id") == 0)
        return vocabulary_named(catalogue, field, "of")->name;
    if (strcmp(type, "record") == 0)
        return data_required(field, "of");
    for (size_t i = 0; i < COUNT_OF(PLAIN_TYPES); i++)
        if (strcmp(type, PLAIN_TYPES[i].type) == 0)
            return PLAIN_TYPES[i].c_type;
    data_refuse(field, "unknown type of field `%s`", type);
}

static bool holds_record(const Data *field)
{
    return strcmp(data_required(field, "type"), "record") == 0;
}

static void emit_member(const Catalogue *catalogue, const Data *field, Text *out)
{
    const char *id = data_required(field, "id"), *extent = "";
    if (data_at(field, "by"))
        extent = data_scalar(field, "[%s_COUNT]", vocabulary_named(catalogue, field, "by")->upper)->text;
    if (data_at(field, "rows")) {
        text_format(out, "    uint8_t %s_count;\n", id);
        text_format(out, "    %s %s[%ld];\n", c_type(catalogue, field), id, c_number(data_at(field, "rows")));
        return;
    }
    if (data_flag(field, "unknown"))
        text_format(out, "    bool %s_known%s;\n", id, extent);
    text_format(out, "    %s %s%s;\n", c_type(catalogue, field), id, extent);
}

static void emit_shape(const Catalogue *catalogue, const char *record, const Data *field, Text *out)
{
    const char *id = data_required(field, "id");
    text_format(out, ".type = FIELD_%s, .offset = offsetof(%s, %s), .size = sizeof(%s), ",
                c_upper(data_required(field, "type")), record, id, c_type(catalogue, field));
    if (holds_record(field))
        text_format(out, ".record = &%s_RECORD, ", c_upper(data_required(field, "of")));
    else if (data_at(field, "of"))
        text_format(out, ".of = VOCABULARY_%s, ", vocabulary_named(catalogue, field, "of")->upper);
    if (data_at(field, "by"))
        text_format(out, ".by = VOCABULARY_%s, ", vocabulary_named(catalogue, field, "by")->upper);
    if (data_at(field, "rows"))
        text_format(out, ".rows = %s, .count_offset = offsetof(%s, %s_count), ", data_required(field, "rows"),
                    record, id);
    else if (data_flag(field, "unknown"))
        text_format(out, ".unknown = true, .known_offset = offsetof(%s, %s_known), ", record, id);
}

static void emit_texts(const Data *field, const char *key, Text *out)
{
    const Data *texts = data_list(field, key);
    text_format(out, ".%s = (const char *const[]){", key);
    for (size_t i = 0; i < texts->count; i++) {
        c_string(out, texts->items[i]->text);
        text_add(out, ", ");
    }
    text_add(out, "NULL}, ");
}

static void emit_field(const Catalogue *catalogue, const char *record, const Data *field,
                       Generated *generated)
{
    Text *out = &generated->source;
    data_allow_keys(field, "id key aliases doc type of by rows unknown ordered repeats min max only advanced "
                           "word prefer");
    text_add(out, "    {.key = ");
    c_string(out, data_text(field, "key", data_required(field, "id")));
    text_add(out, ", .doc = ");
    emit_prose(generated, data_required(field, "doc"));
    text_add(out, ".word = ");
    c_string(out, data_text(field, "word", NULL));
    text_add(out, ", ");
    emit_texts(field, "aliases", out);
    emit_texts(field, "prefer", out);
    emit_shape(catalogue, record, field, out);
    text_format(out, ".ordered = %d, .repeats = %d, .advanced = %d, .min = %s, .max = %s, .only = %s},\n",
                data_flag(field, "ordered"), data_flag(field, "repeats"), data_flag(field, "advanced"),
                data_text(field, "min", "0"), data_text(field, "max", "999"),
                c_upper(data_text(field, "only", "0")));
}

/* `done` holds the records already written: each must follow those that it contains. */
static void emit_record(const Catalogue *catalogue, const Data *name, Data *done, Generated *out)
{
    if (data_at(done, name->text))
        return;
    data_add(done, name->text, name);
    const Data *fields = data_list(catalogue->files, data_scalar(name, "fields/%s", name->text)->text);
    if (fields->count == 0)
        data_refuse(name, "unknown record `%s`", name->text);
    for (size_t i = 0; i < fields->count; i++)
        if (holds_record(fields->items[i]))
            emit_record(catalogue, data_at(fields->items[i], "of"), done, out);

    text_format(&out->records, "typedef struct %s {\n", name->text);
    text_format(&out->source, "const Record %s_RECORD = {\"%s\", sizeof(%s), %zu, (const Field[]){\n",
                c_upper(name->text), name->text, name->text, fields->count);
    for (size_t i = 0; i < fields->count; i++) {
        emit_member(catalogue, fields->items[i], &out->records);
        emit_field(catalogue, name->text, fields->items[i], out);
    }
    text_format(&out->records, "} %s;\n\nextern const Record %s_RECORD;\n\n", name->text,
                c_upper(name->text));
    text_add(&out->source, "}};\n\n");
}

void emit_records(const Catalogue *catalogue, Generated *out)
{
    const Data *groups = data_list(catalogue->files, "fields");
    Data *done = data_new(DATA_MAP, groups);
    for (size_t i = 0; i < groups->count; i++)
        for (size_t k = 0; k < groups->items[i]->count; k++)
            emit_record(catalogue, data_scalar(groups->items[i], "%s", groups->items[i]->keys[k]), done, out);
}
