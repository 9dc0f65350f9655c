/* Finding the rule, ruling or overview that answers a question in a player's words. */
#ifndef MENTAT_ANALYSIS_SEARCH_H
#define MENTAT_ANALYSIS_SEARCH_H

#include "base/arena.h"
#include "base/english.h"
#include "catalogue/tables.h"
#include "model/vocabulary.h"

/* A rule or a ruling; or an overview, with the rule that it rests on if there is one. */
typedef struct Hit {
    Rule rule;
    Ruling ruling;
    Overview overview;
    Id about; /* the overview's leader, card, territory, faction or phase; 0 if it is of them all */
} Hit;

/* A slip of spelling. */
typedef struct Correction {
    Word typed, meant;
} Correction;

typedef struct Search {
    Hit *hits; /* best first; none if nothing fits */
    size_t count;
    Correction *corrections;
    size_t correction_count;
    bool by_id;
    bool asks_karama; /* the question is about what a Karama does to something */
} Search;

/* Finds up to `wanted` hits. An id finds only what it names. All that the result points to is from `arena`.
 */
Search search_catalogue(const char *text, size_t wanted, Arena *arena);

#endif
