/* What a judgment leaned on that the case leaves out. */
#ifndef MENTAT_OUTPUT_ASSUMPTIONS_H
#define MENTAT_OUTPUT_ASSUMPTIONS_H

#include "analysis/report.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

/* Writes nothing if there are none. */
void page_assumptions(Page *page, const Assumption *assumptions, size_t count, Viewer viewer);

/* Appends "Assumed: ..." with those that are neither routine nor told as deciding; nothing if none are. */
void word_key_assumptions(const Report *report, Text *out);

/* Gives `object` the members of one. */
void put_json_assumption(json_t *object, const Assumption *assumption, Viewer viewer);

/* Adds the member `assumptions` to the object. */
void put_json_assumptions(json_t *parent, const Assumption *assumptions, size_t count, Viewer viewer);

#endif
