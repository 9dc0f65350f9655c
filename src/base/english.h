/* English: words, their stems, slips of spelling, and the small words of a sentence. */
#ifndef MENTAT_BASE_ENGLISH_H
#define MENTAT_BASE_ENGLISH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_SIZE = 20 };

typedef struct Word {
    char chars[WORD_SIZE];
} Word;

/* Takes the next run of letters and digits, in lower case, and moves `*text` past it. False at the end. */
bool next_word(const char **text, Word *word);

/* The same for `revives`, `reviving` and `revival`. */
Word stem_of(Word word);

/* A word that a slip may be taken for. */
typedef struct KnownWord {
    Word word;
    uint32_t letters; /* letters_of() it, which rules out most words at a glance */
} KnownWord;

uint32_t letters_of(const Word *word);

/* The one of `known`, which are sorted, that `typed` misspells or begins; NULL if none is close. */
const Word *nearest_word(const Word *typed, const KnownWord *known, size_t count);

/* What stands before item `index` of `count` in "a, b and c"; `last` is " and " or " or ". */
const char *list_separator(size_t index, size_t count, const char *last);

/* "a" or "an". */
const char *article_for(const char *noun);

#endif
