/* What a search found. */
#ifndef MENTAT_OUTPUT_CATALOGUE_SEARCH_RESULTS_H
#define MENTAT_OUTPUT_CATALOGUE_SEARCH_RESULTS_H

#include "analysis/search.h"
#include "output/markup/page.h"

/* The first `in_full` with all their text and sources, or if that is 0 the first briefly; the rest by name.
 */
void page_search(Page *page, const Search *search, size_t in_full);

/* A line for each hit. */
void write_search_json(const Search *search, Text *out);

#endif
