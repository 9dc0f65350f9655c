/* Colour on a terminal. */
#ifndef MENTAT_OUTPUT_MARKUP_COLOUR_H
#define MENTAT_OUTPUT_MARKUP_COLOUR_H

#include <stdbool.h>

#include "base/text.h"

typedef enum Ink { INK_PLAIN, INK_BOLD, INK_FAINT, INK_GREEN, INK_RED, INK_YELLOW, INK_BLUE } Ink;

/* Whether the descriptor is a terminal that shows colour, and NO_COLOR does not forbid it. */
bool wants_colour(int descriptor);

/* Both write nothing of the ink unless `colour`. */
void set_ink(Text *out, bool colour, Ink ink);
void add_inked(Text *out, bool colour, Ink ink, const char *words);

#endif
