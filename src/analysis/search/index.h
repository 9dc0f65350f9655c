/* The words of every rule and ruling, as stems. */
#ifndef MENTAT_ANALYSIS_SEARCH_INDEX_H
#define MENTAT_ANALYSIS_SEARCH_INDEX_H

#include "analysis/search/words.h"
#include "base/arena.h"
#include "catalogue/tables.h"

typedef enum Zone { ZONE_ID, ZONE_TITLE, ZONE_TEXT, ZONE_KARAMA, ZONE_COUNT } Zone;

typedef struct Lexeme Lexeme;

/* A word as it is spelt somewhere, or a stem. */
struct Lexeme {
    Word word;
    Lexeme *stem;  /* of a spelling; NULL for a filler */
    int articles;  /* of a stem: how many have it */
    int last_seen; /* the number of the last of those */
    Lexeme *next;
};

typedef struct Passage {
    const Lexeme **stems;
    size_t count;
} Passage;

/* A rule or a ruling. */
typedef struct Article {
    Rule rule;
    Ruling ruling;
    Passage zones[ZONE_COUNT];
} Article;

enum { LEXICON_BUCKETS = 4096, ARTICLE_COUNT = RULE_COUNT + RULING_COUNT - 2 };

typedef struct SearchIndex {
    Article articles[ARTICLE_COUNT];
    Lexeme *spellings[LEXICON_BUCKETS], *stems[LEXICON_BUCKETS];
} SearchIndex;

SearchIndex *search_index(Arena *arena);

/* The stem of that word; NULL if no article has it. */
const Lexeme *index_stem(const SearchIndex *index, Word word);

/* The spelling that a slip or an unfinished word most likely stands for; NULL if none is close. */
const Lexeme *index_nearest(const SearchIndex *index, const Word *word);

#endif
