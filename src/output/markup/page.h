/* Laying out headings, paragraphs and tables: for a terminal 80 columns wide, or as Markdown. */
#ifndef MENTAT_OUTPUT_MARKUP_PAGE_H
#define MENTAT_OUTPUT_MARKUP_PAGE_H

#include "output/markup/colour.h"

enum { PAGE_WIDTH = 80 };

/* Set the first four and leave the rest zero. Release it with page_free(). */
typedef struct Page {
    Text *out;
    bool markdown, colour;
    bool tables;  /* the Markdown is for a document: Discord has no tables, so otherwise they go in a block */
    bool spoken;  /* it is part of a conversation, where nothing is typed as a flag */
    Text words;   /* append plain text here; each function below escapes it, lays it out and empties it */
    Text typed;   /* likewise, for what follows an item's words: it is to be typed as it stands, so is never
                     wrapped */
    bool started; /* something is on the page, so a gap is a blank line */
} Page;

/* Zero is a plain paragraph. */
typedef struct Item {
    int depth;         /* 1 is an item of a list, and 2 an item within that */
    const char *label; /* stands before the first line, and the rest hang clear of it */
    int label_width;   /* the least room for it, to line up several items */
    int under;         /* it belongs to the item before, and stands so many columns further in */
    bool faint;        /* its words are of less account */
    Ink ink;           /* of the label */
    bool bullet;       /* on a terminal, where it has no label */
    bool run_in;       /* later lines stand just in from the label, and not clear of it */
} Item;

void page_gap(Page *page);
void page_item(Page *page, Item item);

/* Each begins with a gap. A title is of `level` 1 to 6; a heading is within a title. */
void page_title(Page *page, int level);
void page_heading(Page *page, const char *heading);

/* Lines that keep their layout, such as a case. */
void page_block(Page *page, const char *language, const char *lines);

/* `cells` runs row by row, and begins with the row of headings. */
void page_table(Page *page, const char *const *cells, size_t rows, size_t columns);
void page_free(Page *page);

#endif
