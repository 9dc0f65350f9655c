/* Recognising a question that a component's figures or an overview answer better than one rule. */
#ifndef MENTAT_ANALYSIS_SEARCH_OVERVIEWS_H
#define MENTAT_ANALYSIS_SEARCH_OVERVIEWS_H

#include "analysis/search/query.h"

enum { MOST_OVERVIEWS = 4 };

/* Fills `hits` with one for each thing that the question names, and says how many. */
size_t find_overviews(const Query *query, Hit hits[MOST_OVERVIEWS]);

#endif
