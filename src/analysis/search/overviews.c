/* Recognising a question that a component's figures or an overview answer better than one rule. */
#include "analysis/search/query.h"

#include "analysis/components.h"
#include "base/text.h"
#include "model/board.h"

enum { LONGEST_REQUEST = 10 };

typedef struct Found {
    Overview overview;
    Hit *hits;
    size_t count;
} Found;

static size_t times_used(const Query *query, Term term)
{
    size_t times = 0;
    for (size_t i = 0; i < query->phrase_count; i++)
        times += query->phrases[i].term == term;
    return times;
}

static bool exists(Overview overview, Id id)
{
    if (overview == OVERVIEW_LEADER)
        return leader_info((Leader)id)->disc;
    if (overview == OVERVIEW_TERRITORY)
        return is_on_map((Territory)id);
    return overview != OVERVIEW_CARD || !card_info((Card)id)->stand_in;
}

static Rule rule_beneath(Overview overview, Id id)
{
    switch (overview) {
    case OVERVIEW_LEADER:
        return rule_of_leader((Leader)id);
    case OVERVIEW_CARD:
        return rule_of_card((Card)id);
    case OVERVIEW_FACTION:
        return faction_info((Faction)id)->setup;
    case OVERVIEW_KARAMA:
        return id ? NO_RULE : RULE_CARD_KARAMA;
    case OVERVIEW_TURN:
        return RULE_TURN_SEQUENCE;
    default:
        return NO_RULE;
    }
}

static void add_hit(Found *found, Id id)
{
    if (found->count < MOST_OVERVIEWS)
        found->hits[found->count++] =
            (Hit){rule_beneath(found->overview, id), NO_RULING, found->overview, id};
}

/* Takes the words from the phrase `first` to the phrase `last` as one name, which in a sentence may be a
 * plural. */
static bool add_named(Found *found, const Query *query, const Phrase *first, const Phrase *last)
{
    Text name = {0};
    for (size_t i = first->first; i < last->first + last->length; i++)
        text_format(&name, " %s", query->words[i].chars);
    Meanings meanings = vocabulary_meanings(overview_names(found->overview), text_chars(&name));
    if (!meanings.count && query->phrase_count > 1 && text_chars(&name)[name.length - 1] == 's') {
        text_cut(&name, name.length - 1);
        meanings = vocabulary_meanings(overview_names(found->overview), text_chars(&name));
    }
    text_free(&name);
    const size_t before = found->count;
    for (size_t i = 0; i < meanings.count; i++)
        if (exists(found->overview, meanings.first[i].id))
            add_hit(found, meanings.first[i].id);
    return found->count > before;
}

static size_t match(const Query *query, const Pattern *pattern, Hit *hits)
{
    for (const Term *term = pattern->with; *term; term++)
        if (times_used(query, *term) != 1)
            return 0;
    const Phrase *rest[LONGEST_REQUEST];
    size_t count = 0;
    for (const Phrase *phrase = query->phrases; phrase < query->phrases + query->phrase_count; phrase++)
        if (!run_has(pattern->with, phrase->term) && !run_has(pattern->words, phrase->term))
            rest[count++] = phrase;
    Found found = {pattern->overview, hits, 0};
    if (!count && (found.overview == OVERVIEW_KARAMA || found.overview == OVERVIEW_TURN))
        add_hit(&found, 0);
    if (!count || !overview_names(found.overview) || add_named(&found, query, rest[0], rest[count - 1]))
        return found.count;
    /* Two leaders or two territories are being compared; two cards or factions meet in some rule. */
    const bool several = found.overview == OVERVIEW_LEADER || found.overview == OVERVIEW_TERRITORY;
    for (size_t i = 0; i < count; i++)
        if (!several || !add_named(&found, query, rest[i], rest[i]))
            return 0;
    return found.count;
}

size_t find_overviews(const Query *query, Hit hits[MOST_OVERVIEWS])
{
    size_t count = 0;
    for (size_t i = 0; i < PATTERN_COUNT && !count && query->phrase_count <= LONGEST_REQUEST; i++)
        count = match(query, &PATTERNS[i], hits);
    return count;
}
