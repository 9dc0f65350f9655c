/* The choices that `--pass` declined, as far as the viewer may know of them. */
#ifndef MENTAT_OUTPUT_DECLINED_H
#define MENTAT_OUTPUT_DECLINED_H

#include "analysis/view.h"
#include "judge/outcome.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

/* Their keys, after `before` and with commas between. Returns whether there are any. */
bool word_declined(const Outcome *outcome, Viewer viewer, const char *before, Text *out);

/* Each question, placed as `item` is. */
void page_declined(Page *page, const Outcome *outcome, Viewer viewer, Item item);
void put_json_declined(json_t *parent, const Outcome *outcome, Viewer viewer);

#endif
