/* A question, read into the terms of the index. */
#ifndef MENTAT_ANALYSIS_SEARCH_QUERY_H
#define MENTAT_ANALYSIS_SEARCH_QUERY_H

#include "analysis/search.h"
#include "model/search_index.h"

/* Some words in a row that stand for one term, or one word that the index lacks, with the term 0. */
typedef struct Phrase {
    Term term;
    size_t first, length;
} Phrase;

typedef struct Query {
    Word *words; /* with their slips mended */
    size_t word_count;
    Phrase *phrases; /* leaving out those that say nothing */
    size_t phrase_count;
    Term *terms; /* each once, with the wider terms that they imply */
    size_t term_count;
    size_t strangers; /* words that the index lacks */
    bool elsewhere;   /* some word is of a question that is not about rules */
    Subjects subjects;
} Query;

/* Notes in `search` each slip that it mends. */
Query read_query(const char *text, Search *search, Arena *arena);
bool query_has(const Query *query, Term term);

#endif
