/* What no game could have reached in a position, as far as the viewer can see. */
#ifndef MENTAT_OUTPUT_WARNINGS_H
#define MENTAT_OUTPUT_WARNINGS_H

#include "analysis/warnings.h"
#include "output/markup/page.h"

/* A line for each, `under` columns in. Gives whether there were any. */
bool page_warnings(Page *page, const Position *position, const Readings *readings, Viewer viewer, int under);

/* Appends a bracketed note for each to a verdict of one line. */
void word_warnings(const Position *position, const Readings *readings, Viewer viewer, Text *out);

#endif
