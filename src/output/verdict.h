/* A verdict in each of its formats. */
#ifndef MENTAT_OUTPUT_VERDICT_H
#define MENTAT_OUTPUT_VERDICT_H

#include "analysis/report.h"

typedef enum Format {
    FORMAT_TEXT,
    FORMAT_BRIEF, /* one line */
    FORMAT_MARKDOWN,
    FORMAT_JSON,
    FORMAT_YAML, /* the position afterwards; only a comment unless it is legal, so that a chain stops */
    FORMAT_CASE, /* no verdict, but the case as it was read */
    FORMAT_COUNT,
} Format;

/* Appends whole lines. An error verdict is one line, except in JSON: its details are for print_diagnostic().
 */
void write_verdict(const Report *report, Format format, bool colour, Text *out);

/* What stands between two verdicts of a stream. */
const char *verdict_separator(Format format);

#endif
