/* What the commands of a game print. Each appends to `out`. */
#ifndef MENTAT_GAME_PRINT_PRINT_H
#define MENTAT_GAME_PRINT_PRINT_H

#include "game/referee.h"
#include "output/markup/json.h"
#include "output/markup/page.h"
#include "output/verdict.h"

typedef struct Printing {
    Referee *referee;
    Viewer viewer;
    Format format;
    bool colour;
    Text *out;
} Printing;

void print_status(const Printing *printing);

/* The posts of the entries just made, and what the game now waits for. */
void print_posts(const Printing *printing);

/*
 * Why the order was refused. An error is for the caller to print: this only makes the objection's `error`
 * fit for the viewer.
 */
void print_objection(const Printing *printing);

/* These return false with the objection's `error` filled. */
bool print_log(const Printing *printing);
bool print_entry(const Printing *printing, size_t number);
bool print_entry_case(const Printing *printing, size_t number);

/* For the files of this folder. */

Page page_for(const Printing *printing);
void word_readers(Hearers reader, Text *out);
void page_waiting(Page *page, Referee *referee, const Waiting *waiting, Viewer viewer);
void page_prompts(Page *page, Referee *referee, const Waiting *waiting);
void page_wait(Page *page, Referee *referee, const Wait *wait, Viewer viewer);
void put_json_status(json_t *root, Referee *referee, const Waiting *waiting, Viewer viewer);
void page_line(Page *page, const Line *line, bool cited);
void put_json_entry(json_t *object, const LogEntry *entry, Viewer viewer);

#endif
