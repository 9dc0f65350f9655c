/* JSON escapes a character past U+FFFF as a pair of surrogates. libyaml refuses those, and has `\U` for it.
 */
#ifndef MENTAT_INPUT_SYNTAX_SURROGATES_H
#define MENTAT_INPUT_SYNTAX_SURROGATES_H

#include "input/syntax/source.h"

/*
 * A copy of the text with each pair as one escape; NULL unless it seems to be JSON with a pair. Spaces after
 * a string make up for what it has lost, so every key and value starts where it did.
 */
char *surrogates_joined(Arena *arena, const NodeSource *source);

#endif
