/*
 * The figures of each vocabulary, as a table with an accessor such as faction_info().
 * The tables hold no pointers, so that they cost nothing at start: a list has room for its longest.
 *
 * A column has an `id`, a `type` (number, flag, text, id, row or function), and may have: `at`, where in the
 * row to look; `of`, the vocabulary of an id; `list: true`, which adds a member ID_count; `default`;
 * `required: true`; `among`, a path to the ids that it may hold; and for a row, `name` and `columns`.
 */
#include <string.h>

#include "generate/c_source.h"
#include "generate/emit.h"

static void emit_row(const Catalogue *catalogue, const Data *columns, const Data *row, Generated *out);

static bool has_type(const Data *column, const char *type)
{
    return strcmp(data_required(column, "type"), type) == 0;
}

static const char *c_type(const Catalogue *catalogue, const Data *column)
{
    if (has_type(column, "id"))
        return vocabulary_named(catalogue, column, "of")->name;
    if (has_type(column, "row"))
        return data_required(column, "name");
    if (has_type(column, "text"))
        return "Prose";
    if (has_type(column, "number"))
        return "int";
    if (!has_type(column, "flag") && !has_type(column, "function"))
        data_refuse(column, "unknown type of column `%s`", data_required(column, "type"));
    return "bool";
}

static const Data *cell_values(const Data *column, const Data *row)
{
    const Data *values = data_list(row, data_text(column, "at", data_required(column, "id")));
    return values->count ? values : data_list(column, "default");
}

/* Gathers the column's values over all the rows, and gives the most that one row has. */
static size_t gather_cells(const Data *column, const Data *rows, Data *all)
{
    size_t longest = 1;
    for (size_t i = 0; i < rows->count; i++) {
        const Data *values = cell_values(column, rows->items[i]);
        longest = values->count > longest ? values->count : longest;
        for (size_t k = 0; k < values->count; k++)
            data_add(all, NULL, values->items[k]);
    }
    return longest;
}

static void emit_struct(const Catalogue *catalogue, const char *name, const Data *columns, const Data *rows,
                        Text *out)
{
    Text members = {0};
    for (size_t i = 0; i < columns->count; i++) {
        const Data *column = columns->items[i];
        data_allow_keys(column, "id type at of list default required among name columns");
        const char *type = c_type(catalogue, column), *id = data_required(column, "id");
        Data *cells = data_new(DATA_LIST, column);
        const size_t longest = gather_cells(column, rows, cells);
        if (data_at(column, "columns"))
            emit_struct(catalogue, type, data_list(column, "columns"), cells, out);
        if (data_flag(column, "list"))
            text_format(&members, "    int %s_count;\n    %s %s[%zu];\n", id, type, id, longest);
        else
            text_format(&members, "    %s %s;\n", type, id);
    }
    text_format(out, "typedef struct %s {\n%s} %s;\n\n", name, text_chars(&members), name);
    text_free(&members);
}

/* A column of rows may reuse the `name` of an earlier one, and then has its columns. */
static const Data *row_columns(const Catalogue *catalogue, const Data *column)
{
    const Data *all = data_list(catalogue->files, "vocabularies/columns");
    for (size_t i = 0; !data_at(column, "columns") && i < all->count; i++)
        if (strcmp(data_text(all->items[i], "name", ""), data_required(column, "name")) == 0)
            column = all->items[i];
    return data_list(column, "columns");
}

static const char *plain_value(const Catalogue *catalogue, const Data *column, const Data *value)
{
    if (has_type(column, "id"))
        return vocabulary_constant(vocabulary_named(catalogue, column, "of"), value);
    if (has_type(column, "number"))
        return arena_format(&data_arena, "%ld", c_number(value));
    if (has_type(column, "function") || strcmp(value->text, "true") == 0)
        return "true";
    if (strcmp(value->text, "false") != 0)
        data_refuse(value, "`%s` is neither true nor false", value->text);
    return "false";
}

static void emit_value(const Catalogue *catalogue, const Data *column, const Data *value, Generated *out)
{
    if (has_type(column, "row"))
        emit_row(catalogue, row_columns(catalogue, column), value, out);
    else if (value->kind != DATA_SCALAR)
        data_refuse(value, "`%s` takes a single value", data_required(column, "id"));
    else if (has_type(column, "text"))
        emit_prose(out, value->text);
    else
        text_format(&out->source, "%s, ", plain_value(catalogue, column, value));
}

static void check_among(const Data *column, const Data *row, const Data *value)
{
    const char *path = data_text(column, "among", NULL);
    if (path && !data_has(data_list(row, path), value->text))
        data_refuse(value, "`%s` is not among %s", value->text, path);
}

static void emit_cell(const Catalogue *catalogue, const Data *column, const Data *row, Generated *out)
{
    const char *id = data_required(column, "id"), *path = data_text(column, "at", id);
    const Data *values = cell_values(column, row);
    if (values->count == 0 && data_flag(column, "required"))
        data_refuse(row, "`%s` has no %s", data_text(row, "id", "this entry"), path);
    if (values->count == 0)
        return;
    const bool list = data_flag(column, "list");
    if (!list && values->count > 1)
        data_refuse(row, "`%s` takes a single value", path);
    text_format(&out->source, ".%s = %s", id, list ? "{" : "");
    for (size_t i = 0; i < values->count; i++) {
        check_among(column, row, values->items[i]);
        emit_value(catalogue, column, values->items[i], out);
    }
    if (list)
        text_format(&out->source, "}, .%s_count = %zu, ", id, values->count);
}

static void emit_row(const Catalogue *catalogue, const Data *columns, const Data *row, Generated *out)
{
    text_add_char(&out->source, '{');
    const size_t start = out->source.length;
    for (size_t i = 0; i < columns->count; i++)
        emit_cell(catalogue, columns->items[i], row, out);
    text_add(&out->source, out->source.length == start ? "0},\n" : "},\n");
}

/* A function is named, not linked: the model lies below the rules. They expand this list of X(id, name). */
static void emit_functions(const Vocabulary *vocabulary, const Data *column, Text *out)
{
    const char *id = data_required(column, "id");
    text_format(out, "#define %s_%s(X)", vocabulary->upper, c_upper(id));
    for (size_t i = 0; i < vocabulary->rows->count; i++) {
        const Data *row = vocabulary->rows->items[i];
        if (data_at(row, id))
            text_format(out, " X(%s, %s)", vocabulary_constant(vocabulary, data_at(row, "id")),
                        data_required(row, id));
    }
    text_add(out, "\n\n");
}

static void emit_table(const Catalogue *catalogue, const Vocabulary *vocabulary, const Data *columns,
                       Generated *out)
{
    const char *type = data_scalar(columns, "%sInfo", vocabulary->name)->text;
    emit_struct(catalogue, type, columns, vocabulary->rows, &out->tables);
    text_format(&out->tables, "extern const %s %s_TABLE[];\n\n", type, vocabulary->upper);
    text_format(&out->tables, "static inline const %s *%s_info(%s id)\n{\n    return &%s_TABLE[id];\n}\n\n",
                type, c_lower(vocabulary->name), vocabulary->name, vocabulary->upper);
    for (size_t i = 0; i < columns->count; i++)
        if (has_type(columns->items[i], "function"))
            emit_functions(vocabulary, columns->items[i], &out->tables);

    text_format(&out->source, "const %s %s_TABLE[] = {\n[1] = ", type, vocabulary->upper);
    for (size_t i = 0; i < vocabulary->rows->count; i++)
        emit_row(catalogue, columns, vocabulary->rows->items[i], out);
    text_add(&out->source, "};\n\n");
}

/* Any file may add to a vocabulary's columns, under `columns: {NAME: [...]}`. */
void emit_columns(const Catalogue *catalogue, Generated *out)
{
    for (size_t i = 0; i < catalogue->count; i++) {
        const Vocabulary *vocabulary = &catalogue->vocabularies[i];
        Data *columns = data_new(DATA_LIST, vocabulary->declaration);
        data_gather(vocabulary->declaration, "columns", columns);
        data_gather(catalogue->files, data_scalar(columns, "columns/%s", vocabulary->name)->text, columns);
        if (columns->count)
            emit_table(catalogue, vocabulary, columns, out);
    }
}
