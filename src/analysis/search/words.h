/* English as a search sees it: words, their stems, and the words that say nothing. */
#ifndef MENTAT_ANALYSIS_SEARCH_WORDS_H
#define MENTAT_ANALYSIS_SEARCH_WORDS_H

#include <stdbool.h>

#include "base/text.h"

enum { WORD_SIZE = 32 };

typedef struct Word {
    char chars[WORD_SIZE];
} Word;

/* Takes the next word, in lower case and without any `'s`, and moves `*text` past it. False at the end. */
bool next_word(const char **text, Word *word);
bool is_filler(const Word *word);

/* The same for `revives`, `reviving` and `revival`, and for `troops` and `forces`. */
Word stem_of(Word word);

/* Appends the question's words, with players' phrases, such as "goes first", put as the rules put them. */
void reword_phrases(const char *question, Text *out);

#endif
