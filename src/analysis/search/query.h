/* The stages of a search: a question is read into the terms of the index, and then answered. */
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

enum { MOST_OVERVIEWS = 4 };

/* Fills `hits` with one for each thing that the question names, and says how many. */
size_t find_overviews(const Query *query, Hit hits[MOST_OVERVIEWS]);

typedef struct Ranking {
    Hit *hits; /* best first */
    size_t count;
    bool answers; /* the first fits well enough to be offered as the answer */
} Ranking;

Ranking rank_articles(const Query *query, size_t wanted, Arena *arena);

#endif
