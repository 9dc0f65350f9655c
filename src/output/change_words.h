/* Changes to a position, in words. */
#ifndef MENTAT_OUTPUT_CHANGE_WORDS_H
#define MENTAT_OUTPUT_CHANGE_WORDS_H

#include "analysis/changes.h"
#include "output/markup/page.h"

/* An item for each faction, leader and place, at that depth. Returns how many there were. */
size_t page_changes(Page *page, const Changes *changes, int depth, bool with_bookkeeping);

#endif
