/* The verdict for people, full or short: the answer first, then the reasons, then what is provisional. */
#ifndef MENTAT_OUTPUT_VERDICT_PAGE_H
#define MENTAT_OUTPUT_VERDICT_PAGE_H

#include "analysis/report.h"
#include "output/markup/page.h"

void page_verdict(Page *page, const Report *report);

/* Parts of it, for other pages. The first writes nothing for a case with no title or id. */
void page_case_title(Page *page, const Case *proposal);
void page_action_heading(Page *page, const Case *proposal, size_t index);
void word_answer(const Outcome *outcome, size_t action_count, Viewer viewer, Text *out);
void page_answer(Page *page, const Outcome *outcome, size_t action_count, Viewer viewer, int depth);

/* `LEGAL`, and so on, as the label of an item. */
Item verdict_item(Verdict verdict, int depth);

/* "Provisional:", marked if it was chosen; or "House rule:" for a reading that goes against a printed answer.
 */
const char *reading_label(const Consultation *consultation);

/* What the case's sentences were taken to say. A view leaves it out, as it may hold secrets. */
void page_understood(Page *page, const Case *proposal, Viewer viewer);

/* In Markdown, the verdict on one action fits a Discord message. */
void page_short_verdict(Page *page, const Report *report);

#endif
