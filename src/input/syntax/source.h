/* The text of one document or word, and places in it. */
#ifndef MENTAT_INPUT_SYNTAX_SOURCE_H
#define MENTAT_INPUT_SYNTAX_SOURCE_H

#include <stddef.h>

#include "input/syntax/node.h"

/* A node's `start` and `length` count characters, except that in JSON `start` is the number of the node. */
typedef enum SourceKind { SOURCE_YAML, SOURCE_JSON, SOURCE_WORD } SourceKind;

struct NodeSource {
    SourceKind kind;
    const char *file;
    const char *text; /* UTF-8, with a NUL after it */
    size_t length;
    size_t line, column; /* where `text` starts in the file, from 0 */
};

/* In bytes. */
typedef struct Span {
    size_t start, length;
} Span;

Span source_span(const NodeSource *source, size_t first_character, size_t characters);

/* The line that holds the byte at `offset`, without its newline. */
Span source_line(const NodeSource *source, size_t offset);

/* Adds the place to a diagnostic that already has its cause. Returns false, for the caller to return. */
bool source_locate(const NodeSource *source, Span span, Diagnostic *diagnostic);

Node *node_new(Arena *arena, NodeKind kind, const NodeSource *source, size_t start, size_t length);

/* Makes plain spaces of those that are not between words, which keeps every column. Returns the new length.
 */
size_t spacing_mend(char *text, size_t length);

#endif
