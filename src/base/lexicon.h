/* The stems and phrases that a search knows. The generator and the program read text with the same one. */
#ifndef MENTAT_BASE_LEXICON_H
#define MENTAT_BASE_LEXICON_H

#include "base/english.h"

enum { LONGEST_PHRASE = 4 };

/* What a word and all its synonyms stand for: the number of one lexeme. 0 is a word that says nothing. */
typedef uint16_t Term;

typedef struct Lexeme {
    uint16_t key; /* where its stems, with spaces between, begin in the lexicon's `keys` */
    Term term;
    Term kind; /* of a term: a wider one that it implies, as Feyd is a leader */
} Lexeme;

typedef struct Lexicon {
    const char *keys;
    const Lexeme *lexemes; /* sorted by key; the first has the empty one */
    size_t count;
} Lexicon;

/* NULL if it has none with that key. */
const Lexeme *lexicon_find(const Lexicon *lexicon, const char *key);

/* The longest phrase with which the `count` stems begin, or NULL. Sets `*length` to its words, at least 1. */
const Lexeme *lexicon_match(const Lexicon *lexicon, const Word *stems, size_t count, size_t *length);

#endif
