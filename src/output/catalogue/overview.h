/* A component's figures or an overview, for people and as JSON. */
#ifndef MENTAT_OUTPUT_CATALOGUE_OVERVIEW_H
#define MENTAT_OUTPUT_CATALOGUE_OVERVIEW_H

#include "analysis/search.h"
#include "output/markup/json.h"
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

/* Adds members to the object. */
void put_json_overview(json_t *parent, const Hit *hit);

#endif
