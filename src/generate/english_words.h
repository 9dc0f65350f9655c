/* The file of English words that WORD_LIST names. */
#ifndef MENTAT_GENERATE_ENGLISH_WORDS_H
#define MENTAT_GENERATE_ENGLISH_WORDS_H

#include "base/english.h"

/* Calls `take` with each line that is one plain word. */
void each_english_word(void (*take)(const Word *word, void *context), void *context);

#endif
