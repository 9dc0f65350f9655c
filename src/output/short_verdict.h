/* The verdict as it is first printed: the answer, what decided it, what would overturn it, and where to look.
 */
#ifndef MENTAT_OUTPUT_SHORT_VERDICT_H
#define MENTAT_OUTPUT_SHORT_VERDICT_H

#include "analysis/report.h"
#include "output/markup/page.h"

/* In Markdown, the verdict on one action fits a Discord message. */
void page_short_verdict(Page *page, const Report *report);

#endif
