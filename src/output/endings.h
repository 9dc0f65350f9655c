/* Every way that a case can end. Each replays the survey's endings, and so changes its report. */
#ifndef MENTAT_OUTPUT_ENDINGS_H
#define MENTAT_OUTPUT_ENDINGS_H

#include "analysis/explore/endings.h"
#include "output/markup/page.h"

void page_endings(Page *page, Survey *survey);

/* Appends one object and a newline. */
void write_endings_json(Survey *survey, Text *out);

#endif
