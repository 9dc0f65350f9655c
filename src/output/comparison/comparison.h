/* A case's outcomes under several readings, side by side. */
#ifndef MENTAT_OUTPUT_COMPARISON_COMPARISON_H
#define MENTAT_OUTPUT_COMPARISON_COMPARISON_H

#include "analysis/compare.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

void page_comparison(Page *page, const Comparison *comparison);

/* The table alone: a column for each trial, and a row for each thing that differs. */
void page_contrast(Page *page, const Comparison *comparison, const Contrast *contrast);

/* Adds the member `comparisons` to the object. */
void put_json_contrasts(json_t *parent, const Comparison *comparison);

#endif
