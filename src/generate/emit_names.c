/* Each vocabulary's enum, its printed names, and the sorted spellings by which it is looked up. */
#include <stdlib.h>
#include <string.h>

#include "base/name.h"
#include "generate/c_source.h"
#include "generate/emit.h"

typedef struct Spelling {
    NameKey key;
    size_t value;
} Spelling;

typedef struct Spellings {
    Spelling *items;
    size_t count;
} Spellings;

void emit_prose(Generated *out, const char *text)
{
    text_format(&out->source, "{%zu}, ", c_pooled(&out->prose, text));
}

static void emit_enum(const Vocabulary *vocabulary, Text *out)
{
    text_format(out, "typedef enum __attribute__((packed)) %s {\n    NO_%s,\n", vocabulary->name,
                vocabulary->upper);
    for (size_t i = 0; i < vocabulary->rows->count; i++)
        text_format(out, "    %s,\n",
                    vocabulary_constant(vocabulary, data_at(vocabulary->rows->items[i], "id")));
    text_format(out, "} %s;\n#define %s_COUNT %zu\n\n", vocabulary->name, vocabulary->upper,
                vocabulary->rows->count + 1);
}

static int compare_spellings(const void *left, const void *right)
{
    const Spelling *a = left, *b = right;
    const int order = strcmp(a->key.chars, b->key.chars);
    return order ? order : (a->value > b->value) - (a->value < b->value);
}

static Spellings spellings_of(const Vocabulary *vocabulary)
{
    Spellings all = {0};
    for (size_t row = 0; row < vocabulary->rows->count; row++) {
        Data *names = data_new(DATA_LIST, vocabulary->rows);
        data_gather(vocabulary->rows->items[row], "id", names);
        data_gather(vocabulary->rows->items[row], "name", names);
        data_gather(vocabulary->rows->items[row], "aliases", names);
        for (size_t i = 0; i < names->count; i++) {
            *ARENA_APPEND(&data_arena, all.items, all.count) =
                (Spelling){name_key(names->items[i]->text), row + 1};
        }
    }
    if (!all.items)
        data_refuse(vocabulary->declaration, "the vocabulary %s has no ids", vocabulary->name);
    qsort(all.items, all.count, sizeof *all.items, compare_spellings);
    return all;
}

/* Two rows may share an alias, but an id that another row answers to would take that name from its users. */
static void refuse_shared_ids(const Vocabulary *vocabulary, const Spellings *all)
{
    const Data *rows = vocabulary->rows;
    for (size_t i = 1; i < all->count; i++) {
        const Spelling *pair[] = {&all->items[i - 1], &all->items[i]};
        if (pair[0]->value == pair[1]->value || strcmp(pair[0]->key.chars, pair[1]->key.chars) != 0)
            continue;
        for (int k = 0; k < 2; k++) {
            const size_t row = pair[k]->value - 1, other = pair[1 - k]->value - 1;
            if (strcmp(name_key(rows->keys[row]).chars, pair[k]->key.chars) == 0)
                data_refuse(rows->items[row], "the id `%s` is also a name or alias of `%s`, given at %s:%zu",
                            rows->keys[row], rows->keys[other], rows->items[other]->file,
                            rows->items[other]->line);
        }
    }
}

static void emit_spellings(const Vocabulary *vocabulary, Generated *out)
{
    const Spellings all = spellings_of(vocabulary);
    refuse_shared_ids(vocabulary, &all);
    size_t written = 0;
    text_add(&out->source, "(const Spelling[]){\n");
    for (size_t i = 0; i < all.count; i++) {
        if (i > 0 && compare_spellings(&all.items[i - 1], &all.items[i]) == 0)
            continue;
        text_add(&out->source, "    {");
        emit_prose(out, all.items[i].key.chars);
        text_format(&out->source, "%zu},\n", all.items[i].value);
        written++;
    }
    text_format(&out->source, "}, %zu", written);
}

static void emit_name(const char *id, const char *printed, const char *called, Generated *out)
{
    text_add(&out->source, "    {");
    emit_prose(out, id);
    emit_prose(out, printed);
    emit_prose(out, called);
    text_add(&out->source, "},\n");
}

static void emit_printed_names(const Vocabulary *vocabulary, Generated *out)
{
    text_add(&out->source, "(const NameEntry[]){\n");
    emit_name("", "none", "none", out);
    for (size_t i = 0; i < vocabulary->rows->count; i++) {
        const Data *row = vocabulary->rows->items[i];
        const char *id = vocabulary->rows->keys[i], *name = data_text(row, "name", id);
        emit_name(id, name, data_text(row, "called", name), out);
    }
    text_format(&out->source, "}, %s_COUNT", vocabulary->upper);
}

void emit_names(const Catalogue *catalogue, Generated *out)
{
    text_add(&out->ids, "typedef enum __attribute__((packed)) Vocabulary {\n    NO_VOCABULARY,\n");
    for (size_t i = 0; i < catalogue->count; i++)
        text_format(&out->ids, "    VOCABULARY_%s,\n", catalogue->vocabularies[i].upper);
    text_format(&out->ids, "} Vocabulary;\n#define VOCABULARY_COUNT %zu\n\n", catalogue->count + 1);

    text_add(&out->source, "const VocabularyInfo VOCABULARY_TABLE[] = {\n{0},\n");
    for (size_t i = 0; i < catalogue->count; i++) {
        const Vocabulary *vocabulary = &catalogue->vocabularies[i];
        emit_enum(vocabulary, &out->ids);
        text_add(&out->source, "{");
        c_string(&out->source, data_required(vocabulary->declaration, "noun"));
        text_add(&out->source, ", ");
        emit_printed_names(vocabulary, out);
        text_add(&out->source, ", ");
        emit_spellings(vocabulary, out);
        text_add(&out->source, "},\n");
    }
    text_add(&out->source, "};\n\n");
}
