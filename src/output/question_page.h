/* Who must answer the open question, and with what. */
#ifndef MENTAT_OUTPUT_QUESTION_PAGE_H
#define MENTAT_OUTPUT_QUESTION_PAGE_H

#include "analysis/report.h"
#include "output/markup/page.h"

/* Nothing unless a question is open that the viewer may know. Only a full report lists many options. */
void page_question(Page *page, const Report *report);

/* Appends "any number from 0 to 20", or "Caid, Bashar, Burseg or 21 others". */
void word_options_briefly(const Pending *pending, Text *out);

#endif
