/* JSON Schemas (draft 7) for a case and for a verdict, made from the tables of fields and ids. */
#ifndef MENTAT_OUTPUT_SCHEMA_SCHEMA_H
#define MENTAT_OUTPUT_SCHEMA_SCHEMA_H

#include <stdbool.h>

#include "base/text.h"

/* Each appends one document and a newline. */
void write_case_schema(bool one_line, Text *out);
void write_verdict_schema(bool one_line, Text *out);

#endif
