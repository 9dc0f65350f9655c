/* The nearest legal action. Neither writes anything if there is none. */
#ifndef MENTAT_OUTPUT_SUGGESTION_H
#define MENTAT_OUTPUT_SUGGESTION_H

#include "analysis/report.h"
#include "output/markup/json.h"
#include "output/markup/page.h"

void page_suggestion(Page *page, const Report *report);

/* Adds the member `suggestion` to the object. */
void put_json_suggestion(json_t *parent, const Suggestion *suggestion);

#endif
