/* The verdict as JSON. */
#ifndef MENTAT_OUTPUT_VERDICT_JSON_H
#define MENTAT_OUTPUT_VERDICT_JSON_H

#include "analysis/report.h"

/* Appends one object and a newline. */
void write_verdict_json(const Report *report, Text *out);

/* Parts of a verdict, for other objects to hold. Each adds members to the open object: see json.h. */
void put_json_heading(Text *out, const Case *proposal, Viewer viewer); /* format, view, id and title */
void put_json_summary(Text *out, const Outcome *outcome, size_t action_count,
                      Viewer viewer); /* and verdict */
void put_json_changes(Text *out, const Changes *changes);
void put_json_pending(Text *out, const Pending *pending, Viewer viewer);
void put_json_decisive(Text *out, bool decisive, Viewer viewer); /* null for a limited viewer */

#endif
