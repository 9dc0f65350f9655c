#include "analysis/search/index.h"

#include <string.h>

#include "base/name.h"
#include "model/field.h"

typedef struct Indexer {
    SearchIndex *index;
    Arena *arena;
    int number; /* of the article in hand, from 1 */
} Indexer;

static size_t bucket_of(const Word *word)
{
    return hash_bytes(0, word->chars, strlen(word->chars)) % LEXICON_BUCKETS;
}

static Lexeme *find(Lexeme *const *buckets, const Word *word)
{
    Lexeme *lexeme = buckets[bucket_of(word)];
    while (lexeme && strcmp(lexeme->word.chars, word->chars) != 0)
        lexeme = lexeme->next;
    return lexeme;
}

static Lexeme *add(Arena *arena, Lexeme **buckets, const Word *word)
{
    Lexeme *lexeme = arena_take(arena, sizeof *lexeme), **head = &buckets[bucket_of(word)];
    *lexeme = (Lexeme){.word = *word, .next = *head};
    return *head = lexeme;
}

static Lexeme *learn(const Indexer *indexer, const Word *word)
{
    SearchIndex *index = indexer->index;
    Lexeme *spelling = find(index->spellings, word);
    if (spelling)
        return spelling->stem;
    spelling = add(indexer->arena, index->spellings, word);
    if (!is_filler(word)) {
        const Word stem = stem_of(*word);
        Lexeme *known = find(index->stems, &stem);
        spelling->stem = known ? known : add(indexer->arena, index->stems, &stem);
    }
    return spelling->stem;
}

static void take(const Indexer *indexer, Zone zone, const char *text)
{
    Passage *passage = &indexer->index->articles[indexer->number - 1].zones[zone];
    for (Word word; text && next_word(&text, &word);) {
        Lexeme *stem = learn(indexer, &word);
        if (!stem)
            continue;
        stem->articles += stem->last_seen != indexer->number;
        stem->last_seen = indexer->number;
        passage->stems = (const Lexeme **)arena_grow(indexer->arena, (void *)passage->stems, passage->count,
                                                     sizeof(const Lexeme *));
        passage->stems[passage->count++] = stem;
    }
}

SearchIndex *search_index(Arena *arena)
{
    Indexer indexer = {arena_take(arena, sizeof(SearchIndex)), arena, 0};
    EACH_ID (rule, VOCABULARY_RULE) {
        const RuleInfo *info = rule_info((Rule)rule);
        indexer.index->articles[indexer.number++].rule = (Rule)rule;
        take(&indexer, ZONE_ID, id_text(VOCABULARY_RULE, rule));
        take(&indexer, ZONE_TITLE, info->title);
        take(&indexer, ZONE_TEXT, info->text);
        take(&indexer, ZONE_KARAMA, info->karama);
    }
    EACH_ID (ruling, VOCABULARY_RULING) {
        const RulingInfo *info = ruling_info((Ruling)ruling);
        indexer.index->articles[indexer.number++].ruling = (Ruling)ruling;
        take(&indexer, ZONE_ID, id_text(VOCABULARY_RULING, ruling));
        take(&indexer, ZONE_TITLE, info->question);
        for (int i = 0; i < info->readings_count; i++)
            take(&indexer, ZONE_TEXT, info->readings[i].text);
    }
    return indexer.index;
}

const Lexeme *index_stem(const SearchIndex *index, Word word)
{
    const Word stem = stem_of(word);
    return find(index->stems, &stem);
}

/* In half slips, so that the start of a word ranks between one slip and two. */
static size_t remoteness(const char *typed, const char *spelling)
{
    const size_t length = strlen(typed), other = strlen(spelling);
    if (length > 3 && other > length + 1 && strncmp(typed, spelling, length) == 0)
        return 3;
    if (length < 4 || other > length + 2 || length > other + 2)
        return SIZE_MAX;
    const size_t slips = name_distance(typed, spelling);
    return slips <= (length < 7 ? 1U : 2U) ? 2 * slips : SIZE_MAX;
}

const Lexeme *index_nearest(const SearchIndex *index, const Word *word)
{
    const Lexeme *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < LEXICON_BUCKETS; i++) {
        for (const Lexeme *each = index->spellings[i]; each; each = each->next) {
            if (!each->stem)
                continue;
            const size_t far = remoteness(word->chars, each->word.chars);
            if (far < least || (nearest && far == least && each->stem->articles > nearest->stem->articles)) {
                nearest = each;
                least = far;
            }
        }
    }
    return nearest;
}
