/* Finds keys and values in JSON text, since jansson keeps no places. */
#ifndef MENTAT_INPUT_SYNTAX_JSON_TOKENS_H
#define MENTAT_INPUT_SYNTAX_JSON_TOKENS_H

#include "input/syntax/source.h"

/* Set `source`. The rest starts as zero. */
typedef struct JsonTokens {
    const NodeSource *source;
    size_t at;
    size_t count; /* the tokens passed */
    long depth;
} JsonTokens;

/* The next key, scalar or opening bracket; of no length at the end. */
Span json_tokens_next(JsonTokens *tokens);

/* The token with this number, from 0, which must not have been passed. */
Span json_tokens_seek(JsonTokens *tokens, size_t number);

#endif
