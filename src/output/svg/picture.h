/* The board as one SVG document, with the factions and all that lies off the map beneath it. */
#ifndef MENTAT_OUTPUT_SVG_PICTURE_H
#define MENTAT_OUTPUT_SVG_PICTURE_H

#include "analysis/report.h"

/* The position is drawn as it is: redact it first. `title` may be NULL. */
void write_position_svg(const Position *position, const char *title, Viewer viewer, Text *out);

/* The verdict's position, with what the action changed marked and listed. The verdict is not an error. */
void write_verdict_svg(const Report *report, Text *out);

#endif
