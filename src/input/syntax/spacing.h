/* No-break spaces, which text copied from a web page or a chat has in place of its spacing. */
#ifndef MENTAT_INPUT_SYNTAX_SPACING_H
#define MENTAT_INPUT_SYNTAX_SPACING_H

#include <stddef.h>

/* Makes plain spaces of those that are not between words, which keeps every column. Returns the new length.
 */
size_t spacing_mend(char *text, size_t length);

#endif
