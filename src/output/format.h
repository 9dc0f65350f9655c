/* The formats that a command may print in. */
#ifndef MENTAT_OUTPUT_FORMAT_H
#define MENTAT_OUTPUT_FORMAT_H

#include <stdbool.h>

#include "base/text.h"

typedef enum Format {
    FORMAT_TEXT,
    FORMAT_BRIEF, /* one line */
    FORMAT_MARKDOWN,
    FORMAT_JSON,
    FORMAT_YAML, /* the position afterwards; only a comment unless it is legal, so that a chain stops */
    FORMAT_CASE, /* no verdict, but the case as it was read */
    FORMAT_COUNT,
} Format;

/* A set of them. Text and JSON are in every set. */
typedef unsigned Formats;

#define FORMAT_BIT(format) (1U << (format))

const char *format_id(Format format);
bool has_format(Formats formats, Format format);

/* "text, markdown, json" */
void word_formats(Formats formats, Text *out);

#endif
