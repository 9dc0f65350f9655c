/* Rows of named cells, described once and written as aligned lines, a Markdown table or JSON objects. */
#ifndef MENTAT_OUTPUT_MARKUP_SHEET_H
#define MENTAT_OUTPUT_MARKUP_SHEET_H

#include "output/markup/json.h"
#include "output/verdict.h"

typedef struct Cells {
    const char **items;
    size_t count;
} Cells;

/* Cells that are worded one after another. The owner frees `words` and `arena`. */
typedef struct Table {
    Cells cells;
    Text words; /* the next cell */
    Arena arena;
} Table;

/* Set the first two and leave the rest zero. Every row has the same keys. sheet_finish() releases it. */
typedef struct Sheet {
    Text *out;
    Format format;
    bool bare; /* as text, it has no row of headings */
    Cells cells;
    size_t columns, rows;
    Cells first_row;
    json_t *row; /* as JSON, the one being filled */
    Guard line;
    Arena arena;
} Sheet;

void cells_add(Cells *cells, Arena *arena, const char *words);
void end_cell(Table *table);

void sheet_text(Sheet *sheet, const char *key, const char *value); /* NULL is null */
void sheet_number(Sheet *sheet, const char *key, int value);
void sheet_flag(Sheet *sheet, const char *key, bool value);
void sheet_id(Sheet *sheet, const char *key, Vocabulary vocabulary, size_t id);

/* `items` are separated by ", ", and the text is emptied. In JSON those that are digits are numbers. */
void sheet_list(Sheet *sheet, const char *key, Text *items);

void sheet_end_row(Sheet *sheet);
void sheet_finish(Sheet *sheet);

#endif
