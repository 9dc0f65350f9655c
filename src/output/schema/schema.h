/* JSON Schemas (draft 7) for a case and for a verdict, made from the tables of fields and ids. */
#ifndef MENTAT_OUTPUT_SCHEMA_SCHEMA_H
#define MENTAT_OUTPUT_SCHEMA_SCHEMA_H

#include "base/text.h"

/* Each appends one line: indented, a schema is twice the size. */
void write_case_schema(Text *out);
void write_verdict_schema(Text *out);

#endif
