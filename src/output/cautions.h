/* What would overturn a verdict: a line for each, `under` so many columns in. */
#ifndef MENTAT_OUTPUT_CAUTIONS_H
#define MENTAT_OUTPUT_CAUTIONS_H

#include "analysis/report.h"
#include "output/markup/page.h"

/* "But if you play the Advanced game, it is LEGAL." Then the other answer, and what to type for it. */
void page_reversals(Page *page, const Report *report, int under);

/* The question of each ruling that decides the verdict, and the outcome under each other reading. */
void page_deciding_rulings(Page *page, const Report *report, int under);

/* The choices that the case gives in vain. */
void page_unused(Page *page, const Report *report, int under);

#endif
