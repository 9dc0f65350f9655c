/* Which rules and rulings fit a question, and in what order. */
#ifndef MENTAT_ANALYSIS_SEARCH_RANKING_H
#define MENTAT_ANALYSIS_SEARCH_RANKING_H

#include "analysis/search/query.h"

typedef struct Ranking {
    Hit *hits; /* best first */
    size_t count;
    bool answers; /* the first fits well enough to be offered as the answer */
} Ranking;

Ranking rank_articles(const Query *query, size_t wanted, Arena *arena);

#endif
