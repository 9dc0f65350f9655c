/* Changes to a position, in words. Everything here appends to `out`. */
#ifndef MENTAT_OUTPUT_CHANGE_WORDS_H
#define MENTAT_OUTPUT_CHANGE_WORDS_H

#include "analysis/changes.h"
#include "output/markup/page.h"

/* An item for each faction, leader and place, at that depth. Returns how many there were. */
size_t page_changes(Page *page, const Changes *changes, int depth, bool with_bookkeeping);

/* What the judge keeps track of for itself, such as that a faction has shipped this turn. */
bool is_bookkeeping(const Change *change);

/* The fact that changed, as in "Emperor spice"; and a value of it, in printed names. */
void word_fact(const Change *change, Text *out);
void word_fact_value(const Change *change, Held held, Text *out);

/*
 * The label of a fact in a position's list, without its subject, and set off from the `previous` fact on its
 * line, if any. True if it stands under a heading such as "this turn:", which is given only once.
 */
bool word_standing_label(const Change *fact, const Change *previous, Text *out);

/* "winner Atreides, ...": what the record states. */
void word_record(const Record *record, const void *value, Text *out);

#endif
