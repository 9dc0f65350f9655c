/* The ranking is BM25 over weighted zones, with credit for whole titles and for words that stand together. */
#include "analysis/search.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/search/index.h"
#include "base/memory.h"
#include "model/vocabulary.h"

enum { MOST_TERMS = 32 };

/* `usual` is a zone's ordinary length in stems; a match in a longer one counts for less. */
static const struct {
    double weight, usual;
} ZONES[ZONE_COUNT] = {{2.5, 3}, {3, 3}, {1, 35}, {0.6, 12}};

static const double SATURATION = 1.6, HEADING_BONUS = 0.5, PAIR_BONUS = 0.2, WEAKEST_KEPT = 0.3;
static const double UNNAMED_FACTION = 0.8;

typedef struct Query {
    const SearchIndex *index;
    const Lexeme *terms[MOST_TERMS];
    size_t count;
    const Lexeme *karama, *stop;
    bool asks_karama;
} Query;

bool ruling_touches(Ruling ruling, Rule rule)
{
    const RulingInfo *info = ruling_info(ruling);
    for (int i = 0; i < info->touches_count; i++)
        if (info->touches[i] == rule)
            return true;
    return false;
}

static bool has_term(const Query *query, const Lexeme *stem)
{
    for (size_t i = 0; i < query->count; i++)
        if (query->terms[i] == stem)
            return true;
    return false;
}

static void add_term(Query *query, const Lexeme *stem)
{
    if (stem && query->count < MOST_TERMS && !has_term(query, stem))
        query->terms[query->count++] = stem;
}

/* Reads a nickname such as BG or HMS as the name in full. NULL if it is none that the catalogue uses. */
static const char *add_name(Query *query, const Word *typed)
{
    static const Vocabulary NAMED[] = {VOCABULARY_FACTION,   VOCABULARY_LEADER, VOCABULARY_CARD,
                                       VOCABULARY_TERRITORY, VOCABULARY_SKILL,  VOCABULARY_TERROR};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        const Id id = vocabulary_find(NAMED[i], typed->chars);
        const char *rest = id ? id_text(NAMED[i], id) : "";
        bool used = false;
        for (Word word; next_word(&rest, &word);) {
            const Lexeme *stem = index_stem(query->index, word);
            add_term(query, stem);
            used |= stem != NULL;
        }
        if (used)
            return name_of(NAMED[i], id)->printed;
    }
    return NULL;
}

static void add_stray(Query *query, const Word *word, Search *search, Arena *arena)
{
    Stray stray = {arena_text(arena, word->chars, strlen(word->chars)), add_name(query, word)};
    const Lexeme *nearest = stray.read_as ? NULL : index_nearest(query->index, word);
    if (nearest) {
        add_term(query, nearest->stem);
        stray.read_as = nearest->word.chars;
    }
    search->strays = arena_grow(arena, search->strays, search->stray_count, sizeof stray);
    search->strays[search->stray_count++] = stray;
}

static Query read_query(const char *text, Search *search, Arena *arena)
{
    Query query = {.index = search_index(arena)};
    query.karama = index_stem(query.index, (Word){"karama"});
    query.stop = index_stem(query.index, (Word){"stop"});
    for (Word word; query.count + search->stray_count < MOST_TERMS && next_word(&text, &word);) {
        if (is_filler(&word))
            continue;
        const Lexeme *stem = index_stem(query.index, word);
        if (stem)
            add_term(&query, stem);
        else
            add_stray(&query, &word, search, arena);
    }
    query.asks_karama = has_term(&query, query.karama) && query.count > 1U + has_term(&query, query.stop);
    return query;
}

static double rarity(const Lexeme *stem)
{
    return log(1 + (ARTICLE_COUNT - stem->articles + 0.5) / (stem->articles + 0.5));
}

/* From 0 to 1: how much the article is about that word. */
static double aboutness(const Query *query, const Article *article, const Lexeme *stem)
{
    double weight = 0;
    for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
        const Passage *passage = &article->zones[zone];
        const double each = ZONES[zone].weight / (0.5 + 0.5 * (double)passage->count / ZONES[zone].usual);
        for (size_t i = 0; i < passage->count; i++)
            weight += passage->stems[i] == stem ? each : 0;
    }
    /* A rule's Karama effect answers "can Karama stop it?" whatever words it uses. */
    if (query->asks_karama && article->zones[ZONE_KARAMA].count &&
        (stem == query->karama || stem == query->stop))
        weight += ZONES[ZONE_TITLE].weight;
    return weight / (weight + SATURATION);
}

/* The share of a title or an id that the query names. */
static double share_named(const Query *query, const Passage *heading)
{
    double named = 0, all = 0;
    for (size_t i = 0; i < heading->count; i++) {
        all += rarity(heading->stems[i]);
        named += has_term(query, heading->stems[i]) ? rarity(heading->stems[i]) : 0;
    }
    return heading->count ? named / all : 0;
}

static bool stand_together(const Article *article, const Lexeme *first, const Lexeme *second)
{
    for (const Passage *passage = article->zones; passage < article->zones + ZONE_COUNT; passage++)
        for (size_t i = 1; i < passage->count; i++)
            if (passage->stems[i - 1] == first && passage->stems[i] == second)
                return true;
    return false;
}

/* Other things being equal: a rule before a ruling, the plain game before a module, a disputed rule first. */
static double prominence(const Article *article)
{
    if (!article->rule)
        return 0.85;
    const RuleInfo *info = rule_info(article->rule);
    double factor = 1;
    for (int i = 0; i < info->needs_count; i++)
        if (info->needs[i] != NEED_BASIC && info->needs[i] != NEED_ADVANCED)
            factor = info->needs[i] == NEED_DUNE_FOR_THREE ? 0.7 : 0.85;
    int disputes = 0;
    EACH_ID (ruling, VOCABULARY_RULING) {
        disputes += ruling_touches((Ruling)ruling, article->rule);
    }
    return factor * (1 + 0.05 * log(1 + disputes));
}

/* A faction's own rule is an exception, and seldom the answer for someone who does not name the faction. */
static double generality(const Query *query, const Article *article)
{
    const char *id = article->rule ? id_text(VOCABULARY_RULE, article->rule) : "";
    char family[WORD_SIZE];
    snprintf(family, sizeof family, "%.*s", (int)strcspn(id, "."), id);
    if (!vocabulary_find(VOCABULARY_FACTION, family))
        return 1;
    return has_term(query, article->zones[ZONE_ID].stems[0]) ? 1 : UNNAMED_FACTION;
}

static double score(const Query *query, const Article *article)
{
    double sum = 0, found = 0, sought = 0;
    for (size_t i = 0; i < query->count; i++) {
        const Lexeme *term = query->terms[i];
        const double about = aboutness(query, article, term);
        const bool paired = about > 0 && i && stand_together(article, query->terms[i - 1], term);
        sum += rarity(term) * (about + (paired ? PAIR_BONUS : 0));
        found += about > 0 ? rarity(term) : 0;
        sought += rarity(term);
    }
    if (found <= 0)
        return 0;
    const double named =
        (share_named(query, &article->zones[ZONE_TITLE]) + share_named(query, &article->zones[ZONE_ID])) / 2;
    return sum * sqrt(found / sought) * (1 + HEADING_BONUS * named * named) * prominence(article) *
           generality(query, article);
}

static int best_first(const void *left, const void *right)
{
    const Hit *a = left, *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->ruling != b->ruling ? (int)a->ruling - (int)b->ruling : (int)a->rule - (int)b->rule;
}

static Id named_exactly(Vocabulary vocabulary, const char *query)
{
    const Id id = vocabulary_find(vocabulary, query);
    return id && !strchr(query, ' ') ? id : 0;
}

Search search_catalogue(const char *text, Arena *arena)
{
    Search search = {.hits = arena_take(arena, ARTICLE_COUNT * sizeof(Hit))};
    const Hit named = {(Rule)named_exactly(VOCABULARY_RULE, text), NO_RULING, 1};
    search.hits[0] = named.rule ? named : (Hit){NO_RULE, (Ruling)named_exactly(VOCABULARY_RULING, text), 1};
    if (search.hits[0].rule || search.hits[0].ruling) {
        search.count = 1;
        return search;
    }
    Text plain = {0};
    reword_phrases(text, &plain);
    const Query query = read_query(text_chars(&plain), &search, arena);
    text_free(&plain);
    search.asks_karama = query.asks_karama;
    for (size_t i = 0; i < ARTICLE_COUNT; i++) {
        const Article *article = &query.index->articles[i];
        search.hits[i] = (Hit){article->rule, article->ruling, score(&query, article)};
    }
    qsort(search.hits, ARTICLE_COUNT, sizeof(Hit), best_first);
    while (search.count < ARTICLE_COUNT &&
           search.hits[search.count].score > search.hits[0].score * WEAKEST_KEPT)
        search.count++;
    return search;
}
