/* A verdict in each of its formats. */
#ifndef MENTAT_OUTPUT_VERDICT_H
#define MENTAT_OUTPUT_VERDICT_H

#include "analysis/report.h"
#include "output/format.h"

/* Appends whole lines. An error verdict is one line, except in JSON: its details are for print_diagnostic().
 */
void write_verdict(const Report *report, Format format, bool colour, Text *out);

/* What stands between two verdicts of a stream. */
const char *verdict_separator(Format format);

#endif
