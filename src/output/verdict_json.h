/* The verdict as JSON. */
#ifndef MENTAT_OUTPUT_VERDICT_JSON_H
#define MENTAT_OUTPUT_VERDICT_JSON_H

#include "analysis/report.h"
#include "output/markup/json.h"

/* Appends one object and a newline. */
void write_verdict_json(const Report *report, Text *out);

/* Parts of a verdict, for other objects to hold. Each adds members to the object: see json.h. */
void put_json_heading(json_t *parent, const Case *proposal,
                      Viewer viewer); /* format, view, names and `understood` */
void put_json_summary(json_t *parent, const Outcome *outcome, size_t action_count,
                      Viewer viewer);                         /* and verdict */
void put_json_judgment(json_t *parent, const Report *report); /* all but the heading */
void put_json_changes(json_t *parent, const Changes *changes);
void put_json_pending(json_t *parent, const Pending *pending, Viewer viewer);
void put_json_decisive(json_t *parent, bool decisive, Viewer viewer); /* null for a limited viewer */

#endif
