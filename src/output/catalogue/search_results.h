/* The rules and rulings that a search found. */
#ifndef MENTAT_OUTPUT_CATALOGUE_SEARCH_RESULTS_H
#define MENTAT_OUTPUT_CATALOGUE_SEARCH_RESULTS_H

#include "analysis/search.h"
#include "output/markup/page.h"

/* The first `in_full` with their text and sources, and a few more by name. */
void page_search(Page *page, const Search *search, size_t in_full);

/* One object and a newline. */
void write_hit_json(const Hit *hit, Text *out);

#endif
