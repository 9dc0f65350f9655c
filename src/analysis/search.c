#include "analysis/search.h"

#include <string.h>

#include "analysis/components.h"
#include "analysis/search/query.h"

/* So many more are ranked than are wanted, since an overview may list the best of them already. */
enum { GENERAL_RULES = 2, SPARE_HITS = 48 };

static Hit named_exactly(const char *text)
{
    if (strchr(text, ' '))
        return (Hit){0};
    const Rule rule = (Rule)vocabulary_find(VOCABULARY_RULE, text);
    return (Hit){.rule = rule, .ruling = rule ? NO_RULING : (Ruling)vocabulary_find(VOCABULARY_RULING, text)};
}

static bool is_found(const Search *search, const Hit *hit)
{
    const Hit *first = search->hits;
    if (search->count && first->overview == OVERVIEW_FACTION &&
        overview_lists(first->overview, first->about, hit->rule))
        return true;
    for (size_t i = 0; i < search->count; i++)
        if (hit->rule && search->hits[i].rule == hit->rule)
            return true;
    return false;
}

/* A phase, a faction's Karama table or a leader with rules of its own rests on the rule that fits best. */
static void rest_on_best(Hit *hit, const Query *query, const Ranking *ranking)
{
    if (hit->overview == OVERVIEW_LEADER && hit->rule && query->phrase_count > 1 &&
        !leader_info((Leader)hit->about)->variant && ranking->count && ranking->hits[0].rule)
        hit->rule = ranking->hits[0].rule;
    const bool lists = hit->overview == OVERVIEW_KARAMA || hit->overview == OVERVIEW_PHASE;
    for (size_t i = 0; lists && i < ranking->count && !hit->rule; i++)
        if (overview_lists(hit->overview, hit->about, ranking->hits[i].rule))
            hit->rule = ranking->hits[i].rule;
}

static bool has_word_of_no_rule(const Query *query)
{
    for (size_t i = 0; i < query->term_count; i++)
        if (!TERMS[query->terms[i]].weight)
            return true;
    return false;
}

/* Most leaders and territories are named in no rule, so ranking finds little to go with their figures. */
static void add_general_rules(Search *search)
{
    static const Rule GENERAL[OVERVIEW_COUNT][GENERAL_RULES] = {
        [OVERVIEW_LEADER] = {RULE_BATTLE_WINNER, RULE_REVIVAL_LEADER},
        [OVERVIEW_TERRITORY] = {RULE_MOVEMENT_RANGE, RULE_STORM_SHELTER}};
    const Rule *rules = GENERAL[search->hits[0].overview];
    for (size_t i = 0; i < GENERAL_RULES && rules[i]; i++)
        search->hits[search->count++] = (Hit){.rule = rules[i]};
}

Search search_catalogue(const char *text, size_t wanted, Arena *arena)
{
    Search search = {.hits = arena_take(arena, (wanted + MOST_OVERVIEWS + GENERAL_RULES) * sizeof(Hit))};
    search.hits[0] = named_exactly(text);
    search.by_id = search.hits[0].rule || search.hits[0].ruling;
    if (search.by_id) {
        search.count = 1;
        return search;
    }
    const Query query = read_query(text, &search, arena);
    search.count = find_overviews(&query, search.hits);
    const Ranking ranking = rank_articles(&query, wanted + (search.count ? SPARE_HITS : 0), arena);
    search.asks_karama = IDS_HAVE(query.terms, query.term_count, TERM_FOR_KARAMA);
    if (!search.count && !ranking.answers)
        return search;
    if (search.count)
        rest_on_best(&search.hits[0], &query, &ranking);
    if (search.count && !search.hits[0].rule && has_word_of_no_rule(&query))
        add_general_rules(&search);
    for (size_t i = 0; i < ranking.count && search.count < wanted; i++)
        if (!is_found(&search, &ranking.hits[i]))
            search.hits[search.count++] = ranking.hits[i];
    search.count = search.count < wanted ? search.count : wanted;
    return search;
}
