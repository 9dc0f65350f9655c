/* How each format says that it is a view. */
#ifndef MENTAT_OUTPUT_VIEW_NOTE_H
#define MENTAT_OUTPUT_VIEW_NOTE_H

#include "analysis/view.h"
#include "output/markup/page.h"

/* `public` or a faction's id, carried on from a case that is a view itself; else NULL. `proposal` may be
 * NULL. */
const char *view_id(const Case *proposal, Viewer viewer);

/* The same words whatever was hidden, so that they give nothing away, and none if this is no view. `more` may
 * be NULL. */
void word_view_note(Viewer viewer, const char *more, Text *out);
void page_view_note(Page *page, Viewer viewer, const char *more);

#endif
