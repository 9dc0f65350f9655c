/* What a judgment leaned on that the case leaves out. */
#ifndef MENTAT_OUTPUT_ASSUMPTIONS_H
#define MENTAT_OUTPUT_ASSUMPTIONS_H

#include "analysis/view.h"
#include "judge/outcome.h"
#include "output/markup/page.h"

/* Writes nothing if there are none. */
void page_assumptions(Page *page, const Assumption *assumptions, size_t count, Viewer viewer);

/* Adds it to the open array, as an object that the caller closes. */
void open_json_assumption(Text *out, const Assumption *assumption, Viewer viewer);

/* Adds the member `assumptions` to the open object. */
void put_json_assumptions(Text *out, const Assumption *assumptions, size_t count, Viewer viewer);

#endif
