/* Trees and faults as short strings, so that a test states all that it expects in one line. */
#ifndef MENTAT_TESTS_SYNTAX_OUTLINE_H
#define MENTAT_TESTS_SYNTAX_OUTLINE_H

#include <criterion/criterion.h>

#include "input/syntax/stream.h"

/* All that is returned here lives until the test ends. */
Arena *outline_arena(void);

/* `{a=1,b=[x,~]}`, where `~` is NODE_EMPTY. */
const char *outline_of(const Node *node);

/* Each document's outline, or `!LINE:COLUMN` for a fault, with spaces between. Closes the stream. */
const char *outline_stream(Stream *stream);
const char *outline_bytes(const char *bytes, size_t length);

Node *outline_root(const char *text);
Diagnostic outline_fault(const char *text);

/* `LINE:COLUMN`, a space, and the part of the excerpt that is underlined. */
const char *outline_place(const Diagnostic *diagnostic);
const char *outline_node_place(const Node *node);

/* `before`, `count` times `piece`, and `after`. */
const char *outline_repeat(const char *before, const char *piece, size_t count, const char *after);

void expect_outline(const char *text, const char *expected);

/* `words` must be in the cause or the help. */
void expect_syntax_fault(const char *text, const char *place, const char *words);

#endif
