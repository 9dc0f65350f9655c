/* The comments of a YAML file, which its tree of nodes leaves out. */
#ifndef MENTAT_INPUT_COMMENTS_H
#define MENTAT_INPUT_COMMENTS_H

#include <stdbool.h>

#include "base/text.h"

/* Appends each, from its `#`, as a line. False if the file could not be followed to its end. */
bool gather_comments(const Text *file, Text *comments);

#endif
