/* A component's figures or an overview, for people. */
#ifndef MENTAT_OUTPUT_CATALOGUE_OVERVIEW_PAGE_H
#define MENTAT_OUTPUT_CATALOGUE_OVERVIEW_PAGE_H

#include "analysis/search.h"
#include "output/markup/page.h"

/* "Feyd-Rautha", "What a Karama can stop" */
void word_overview_title(const Hit *hit, Text *out);

/* The answer in a sentence or two; for a card, nothing. */
void word_overview(const Hit *hit, Text *out);

/* All that comes under the title, but for the rule that it rests on. */
void page_overview(Page *page, const Hit *hit);

/* Each lays out the page's words, if there are any, as a line of an entry. */
void page_labelled(Page *page, const char *label);
void page_sources(Page *page);

#endif
