/* The search's lexicon, from the words of the catalogue, its names and `rulings/components/words.yaml`. */
#ifndef MENTAT_GENERATE_SEARCH_TERMS_H
#define MENTAT_GENERATE_SEARCH_TERMS_H

#include "base/lexicon.h"
#include "generate/vocabulary.h"

typedef struct Terms {
    Term *items;
    size_t count;
} Terms;

/* Every row of the vocabularies under `names`, as a map of its `id`, its `spellings` and its `kind`. */
const Data *search_names(const Catalogue *catalogue, const Data *words);

/* It has every word of the list `texts`. */
Lexicon make_lexicon(const Data *words, const Data *names, const Data *texts);

/* Each once, in order; with or without the wider terms that they imply. */
Terms terms_in(const Lexicon *lexicon, const Data *text, bool kinds);

/* Appends the definition of LEXICON. */
void emit_lexicon(const Lexicon *lexicon, Text *out);

/* Appends KNOWN_WORDS, from the list `texts`, and REAL_WORDS, from the file of English words WORD_LIST. */
void emit_spelling(const Lexicon *lexicon, const Data *texts, Text *out);

#endif
