/* What the search needs to mend a slip of spelling, and to leave a real word alone. */
#ifndef MENTAT_GENERATE_SEARCH_SPELLING_H
#define MENTAT_GENERATE_SEARCH_SPELLING_H

#include "base/lexicon.h"
#include "generate/data.h"

/* Appends KNOWN_WORDS, from the list `texts`, and REAL_WORDS, from the file of English words WORD_LIST. */
void emit_spelling(const Lexicon *lexicon, const Data *texts, Text *out);

#endif
