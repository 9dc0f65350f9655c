#include "output/markup/sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

/* A longer cell pushes the rest of its line along, so that each row stays one line for grep. */
enum { WIDEST_COLUMN = 44, GUTTER = 2 };

void cells_add(Cells *cells, Arena *arena, const char *words)
{
    *ARENA_APPEND(arena, cells->items, cells->count) = arena_copy(arena, words);
}

void end_cell(Table *table)
{
    cells_add(&table->cells, &table->arena, text_chars(&table->words));
    text_cut(&table->words, 0);
}

/* Returns whether the caller is to write the cell as JSON. */
static bool put_cell(Sheet *sheet, const char *key, const char *shown)
{
    if (sheet->format == FORMAT_JSON) {
        if (!sheet->row)
            sheet->row = begin_json_line(&sheet->line);
        return true;
    }
    if (!sheet->rows)
        cells_add(&sheet->cells, &sheet->arena, key);
    cells_add(sheet->rows ? &sheet->cells : &sheet->first_row, &sheet->arena, shown && *shown ? shown : "-");
    return false;
}

void sheet_text(Sheet *sheet, const char *key, const char *value)
{
    if (put_cell(sheet, key, value))
        put_json_string(sheet->row, key, value);
}

void sheet_number(Sheet *sheet, const char *key, int value)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    if (put_cell(sheet, key, digits))
        put_json_number(sheet->row, key, value);
}

void sheet_flag(Sheet *sheet, const char *key, bool value)
{
    if (put_cell(sheet, key, value ? "yes" : NULL))
        put_json_flag(sheet->row, key, value);
}

void sheet_id(Sheet *sheet, const char *key, Vocabulary vocabulary, size_t id)
{
    sheet_text(sheet, key, id ? id_text(vocabulary, id) : NULL);
}

void sheet_list(Sheet *sheet, const char *key, Text *items)
{
    if (put_cell(sheet, key, text_chars(items))) {
        json_t *list = put_json_array(sheet->row, key);
        for (const char *at = text_chars(items); *at; at += strspn(at, ", ")) {
            const size_t length = strcspn(at, ",");
            const bool is_number = strspn(at, "0123456789") == length;
            put_json(list, NULL, is_number ? json_integer(strtol(at, NULL, 10)) : json_stringn(at, length));
            at += length;
        }
    }
    text_free(items);
}

void sheet_end_row(Sheet *sheet)
{
    if (sheet->row)
        end_json_line(&sheet->line, sheet->out);
    sheet->row = NULL;
    if (sheet->rows++)
        return;
    sheet->columns = sheet->first_row.count;
    for (size_t i = 0; i < sheet->columns; i++)
        cells_add(&sheet->cells, &sheet->arena, sheet->first_row.items[i]);
}

static void write_lines(Sheet *sheet)
{
    const Cells *cells = &sheet->cells;
    size_t *widths = arena_take(&sheet->arena, sheet->columns * sizeof *widths);
    for (size_t i = 0; i < cells->count; i++) {
        const size_t width = utf8_count(cells->items[i], strlen(cells->items[i]));
        if (width > widths[i % sheet->columns] && width <= WIDEST_COLUMN)
            widths[i % sheet->columns] = width;
    }
    for (size_t i = sheet->bare ? sheet->columns : 0; i < cells->count; i++) {
        const size_t column = i % sheet->columns,
                     width = utf8_count(cells->items[i], strlen(cells->items[i]));
        text_add(sheet->out, cells->items[i]);
        if (column + 1 == sheet->columns)
            text_add_char(sheet->out, '\n');
        else
            text_format(sheet->out, "%*s",
                        (int)(GUTTER + (width < widths[column] ? widths[column] - width : 0)), "");
    }
}

void sheet_finish(Sheet *sheet)
{
    if (sheet->columns && sheet->format == FORMAT_MARKDOWN) {
        Page page = {.out = sheet->out, .markdown = true, .tables = true};
        page_table(&page, sheet->cells.items, sheet->rows + 1, sheet->columns);
        page_free(&page);
    } else if (sheet->columns) {
        write_lines(sheet);
    }
    arena_free(&sheet->arena);
}
