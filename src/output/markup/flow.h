/* YAML in flow style, as people type it. */
#ifndef MENTAT_OUTPUT_MARKUP_FLOW_H
#define MENTAT_OUTPUT_MARKUP_FLOW_H

#include "output/markup/json.h"

/* Appends the value on one line, with quotes only around text that is not an id. */
void write_flow(json_t *value, Text *out);

#endif
