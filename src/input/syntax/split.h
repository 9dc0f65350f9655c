/* Finds where each document starts and ends, without parsing it, so that a broken one harms no other. */
#ifndef MENTAT_INPUT_SYNTAX_SPLIT_H
#define MENTAT_INPUT_SYNTAX_SPLIT_H

#include "input/syntax/window.h"

/* Moves past blanks, comments, `---`, `...` and Markdown fences. Returns whether it met a separator. */
bool split_skip_gap(Window *window);

/* Each moves from a document's first character to its end. `indent` is that character's column, from 0. */
void split_bracketed(Window *window, size_t indent);
void split_block(Window *window, size_t indent, bool among_json);

#endif
