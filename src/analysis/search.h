/* Finding rules and rulings by id or by plain words. */
#ifndef MENTAT_ANALYSIS_SEARCH_H
#define MENTAT_ANALYSIS_SEARCH_H

#include "base/arena.h"
#include "catalogue/tables.h"

/* A rule or a ruling. */
typedef struct Hit {
    Rule rule;
    Ruling ruling;
    double score;
} Hit;

/* A word that the catalogue lacks. */
typedef struct Stray {
    const char *typed;
    const char *read_as; /* NULL if it was left out */
} Stray;

typedef struct Search {
    Hit *hits; /* best first */
    size_t count;
    Stray *strays;
    size_t stray_count;
    bool asks_karama; /* the query is about what a Karama does to something */
} Search;

/* An id finds only what it names. All that the result points to is taken from `arena`. */
Search search_catalogue(const char *text, Arena *arena);

bool ruling_touches(Ruling ruling, Rule rule);

#endif
