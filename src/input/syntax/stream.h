/* The documents of one file, parsed one at a time. */
#ifndef MENTAT_INPUT_SYNTAX_STREAM_H
#define MENTAT_INPUT_SYNTAX_STREAM_H

#include "input/syntax/node.h"

typedef struct Stream Stream;

typedef enum StreamResult { STREAM_END, STREAM_DOCUMENT, STREAM_FAULT } StreamResult;

/* `-` is standard input. The caller frees with stream_close(). On failure: NULL, `error` filled. */
Stream *stream_open(const char *path, Diagnostic *error);

/* `name` and `bytes` are borrowed until stream_close(). */
Stream *stream_of_bytes(const char *name, const char *bytes, size_t length);

/*
 * The next document that is not blank. Its nodes, and all that node_locate() needs, live in `arena`.
 * After a fault the stream goes on with the following document.
 */
StreamResult stream_next(Stream *stream, Arena *arena, Node **root, Diagnostic *error);
void stream_close(Stream *stream);

#endif
