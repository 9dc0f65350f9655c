/* The matcher: which phrases fit the words from a token on. It knows nothing of what they mean. */
#ifndef MENTAT_TALK_MATCH_H
#define MENTAT_TALK_MATCH_H

#include "talk/tokens.h"

/* The token where a slot was filled; or, with `set`, the text that the pattern gives the variable. */
typedef struct Capture {
    Variable variable;
    bool set;
    uint32_t at;
} Capture;

typedef struct Match {
    const Phrase *phrase;
    size_t start, end;
    const Capture *captures;
    size_t capture_count;
} Match;

typedef struct Matches {
    Match *items;
    size_t count;
} Matches;

/* Longest first, then in the grammar's order. Each step is taken off `budget`, and none is taken without it.
 */
Matches matches_at(const Tokens *tokens, size_t index, long *budget);

#endif
