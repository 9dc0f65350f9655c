#include "generate/vocabulary.h"

#include <string.h>

#include "generate/c_source.h"

const Data *vocabulary_row(const Vocabulary *vocabulary, const char *id)
{
    for (size_t i = 0; i < vocabulary->rows->count; i++)
        if (strcmp(vocabulary->rows->keys[i], id) == 0)
            return vocabulary->rows->items[i];
    return NULL;
}

const char *vocabulary_constant(const Vocabulary *vocabulary, const Data *reference)
{
    if (!vocabulary_row(vocabulary, reference->text))
        data_refuse(reference, "unknown %s `%s`", data_required(vocabulary->declaration, "noun"),
                    reference->text);
    return data_scalar(reference, "%s%s", vocabulary->prefix, c_upper(reference->text))->text;
}

const Vocabulary *vocabulary_named(const Catalogue *catalogue, const Data *declaration, const char *key)
{
    const char *name = data_required(declaration, key);
    for (size_t i = 0; i < catalogue->count; i++)
        if (strcmp(catalogue->vocabularies[i].name, name) == 0)
            return &catalogue->vocabularies[i];
    data_refuse(declaration, "unknown vocabulary `%s`", name);
}

/* Adds the items of `more`, but for words that the list has already. */
static void gather_new(const Data *more, Data *list)
{
    const Data *items = data_list(more, "");
    for (size_t i = 0; i < items->count; i++)
        if (items->items[i]->kind != DATA_SCALAR || !data_has(list, items->items[i]->text))
            data_add(list, NULL, items->items[i]);
}

/* A row with the keys of both. Where both have a key, lists are joined and otherwise `first` prevails. */
static const Data *joined(const Data *first, const Data *second)
{
    Data *row = data_new(DATA_MAP, first);
    row->owner = second->owner;
    for (size_t i = 0; i < first->count; i++) {
        const Data *value = first->items[i], *more = data_at(second, first->keys[i]);
        if (more && value->kind == DATA_LIST) {
            Data *both = data_new(DATA_LIST, value);
            data_gather(value, "", both);
            gather_new(more, both);
            value = both;
        }
        data_add(row, first->keys[i], value);
    }
    for (size_t i = 0; i < second->count; i++)
        if (!data_at(first, second->keys[i]))
            data_add(row, second->keys[i], second->items[i]);
    return row;
}

static void add_row(Vocabulary *vocabulary, const Data *row)
{
    const char *id = data_required(row, "id");
    Data *rows = vocabulary->rows;
    for (size_t i = 0; i < rows->count; i++) {
        if (strcmp(rows->keys[i], id) != 0)
            continue;
        if (!data_flag(vocabulary->declaration, "merge"))
            data_refuse(row, "duplicate id `%s`, first given at %s:%zu", id, rows->items[i]->file,
                        rows->items[i]->line);
        rows->items[i] = joined(rows->items[i], row);
        return;
    }
    data_add(rows, id, row);
}

/* A bare word stands for a row with that id. */
static const Data *as_row(const Data *entry, const char *id_key)
{
    Data *row = data_new(DATA_MAP, entry);
    data_add(row, "id",
             entry->kind == DATA_SCALAR ? entry : data_scalar(entry, "%s", data_required(entry, id_key)));
    return joined(row, entry);
}

static bool matches(const Data *row, const Data *where)
{
    for (size_t i = 0; where && i < where->count; i++)
        if (strcmp(data_text(row, where->keys[i], ""), where->items[i]->text) != 0)
            return false;
    return true;
}

/* `source` is a path, or a map of `path`, `id` (the key that holds it), `where` and `with`. */
static void add_rows_from(Vocabulary *vocabulary, const Data *files, const Data *source)
{
    data_allow_keys(source, "path id where with");
    const Data *found =
        data_list(files, source->kind == DATA_SCALAR ? source->text : data_required(source, "path"));
    const Data *with = data_at(source, "with");
    for (size_t i = 0; i < found->count; i++) {
        const Data *row = as_row(found->items[i], data_text(source, "id", "id"));
        if (matches(row, data_at(source, "where")))
            add_row(vocabulary, with ? joined(with, row) : row);
    }
}

static Vocabulary load_vocabulary(const Catalogue *catalogue, const Data *declaration)
{
    data_allow_keys(declaration, "name noun prefix from ids places_of merge keys columns");
    Vocabulary vocabulary = {.name = data_required(declaration, "name"), .declaration = declaration};
    vocabulary.upper = c_upper(vocabulary.name);
    vocabulary.prefix =
        data_text(declaration, "prefix", data_scalar(declaration, "%s_", vocabulary.upper)->text);
    vocabulary.rows = data_new(DATA_MAP, declaration);

    const Data *sources = data_list(declaration, "from");
    for (size_t i = 0; i < sources->count; i++)
        add_rows_from(&vocabulary, catalogue->files, sources->items[i]);
    Data *own = data_new(DATA_LIST, declaration);
    if (data_at(declaration, "places_of"))
        data_gather(place_rows(vocabulary_named(catalogue, declaration, "places_of")->rows,
                               data_list(catalogue->files, "adjacency")),
                    "", own);
    data_gather(declaration, "ids", own);
    for (size_t i = 0; i < own->count; i++)
        add_row(&vocabulary, as_row(own->items[i], "id"));

    const char *keys = data_text(declaration, "keys", NULL);
    for (size_t i = 0; keys && i < vocabulary.rows->count; i++)
        data_allow_keys(vocabulary.rows->items[i], keys);
    return vocabulary;
}

Catalogue catalogue_load(char *const *paths, size_t count)
{
    Data *files = data_new(DATA_LIST, &(Data){.file = paths[0]});
    for (size_t i = 0; i < count; i++)
        data_add(files, NULL, data_load(paths[i]));
    const Data *declarations = data_list(files, "vocabularies");
    Catalogue catalogue = {.files = files};
    catalogue.vocabularies = arena_take(&data_arena, (declarations->count + 1) * sizeof(Vocabulary));
    for (; catalogue.count < declarations->count; catalogue.count++)
        catalogue.vocabularies[catalogue.count] =
            load_vocabulary(&catalogue, declarations->items[catalogue.count]);
    return catalogue;
}
