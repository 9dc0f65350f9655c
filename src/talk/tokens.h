/* A sentence as words, numbers and marks, and the names that they spell. */
#ifndef MENTAT_TALK_TOKENS_H
#define MENTAT_TALK_TOKENS_H

#include "model/grammar.h"
#include "talk/statement.h"

typedef enum TokenKind { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_MARK, TOKEN_TEXT, TOKEN_STRAY } TokenKind;

/* The longest name in one vocabulary that starts at a token, and the token after it. */
typedef struct Mention {
    Vocabulary vocabulary;
    Meanings meanings;
    size_t end;
    const struct Mention *next;
} Mention;

/* The matcher's memory of what fits at a token. */
typedef struct Fitting Fitting;

enum { FITTING_LISTS = 17 };

typedef struct Token {
    TokenKind kind;
    WordId word;
    const char *key;    /* in lower case, without apostrophes, and with a slip in a name mended */
    const char *number; /* in digits, if it is one, however it was written */
    Stretch said;
    const Mention *mentions;
    const Fitting *fittings[FITTING_LISTS];
} Token;

/* The last is TOKEN_END, and is not counted. */
typedef struct Tokens {
    Token *items;
    size_t count;
    Arena *arena;
} Tokens;

/* Leaves out the words that carry nothing anywhere. */
Tokens tokens_of(const char *text, Arena *arena);

/* Its `meanings` are none if no such name starts there. */
const Mention *mention_at(const Tokens *tokens, size_t index, Vocabulary vocabulary);

bool opens_clause(const Tokens *tokens, size_t index);

#endif
