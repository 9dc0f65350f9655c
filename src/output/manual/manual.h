/* The man page, in roff: its start, a section for each command, and its end. */
#ifndef MENTAT_OUTPUT_MANUAL_MANUAL_H
#define MENTAT_OUTPUT_MANUAL_MANUAL_H

#include "base/text.h"
#include "output/format.h"
#include "output/manual/syntax.h"

void write_manual_start(Text *out);
void write_manual_command(const char *name, const struct argp *syntax, Formats formats, Text *out);
void write_manual_end(Text *out);

/* The same facts about a command, as one object and a newline. */
void write_command_json(const char *name, const char *summary, const struct argp *syntax, Text *out);

#endif
