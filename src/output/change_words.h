/* Changes to a position, in words. */
#ifndef MENTAT_OUTPUT_CHANGE_WORDS_H
#define MENTAT_OUTPUT_CHANGE_WORDS_H

#include "analysis/changes.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

/* An item for each faction, leader and place, at that depth. Returns how many there were. */
size_t page_changes(Page *page, const Changes *changes, int depth, bool with_bookkeeping);

/* Appends the first few as one sentence, after `before`; nothing if there are none. */
void word_changes(const Changes *changes, const char *before, Text *out);

/* Adds the member `changed` to the object: the same items, without bookkeeping. */
void put_json_changed(json_t *parent, const Changes *changes);

#endif
