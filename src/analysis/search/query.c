#include "analysis/search/query.h"

#include <stdio.h>
#include <string.h>

static bool is_real_word(const Word *word)
{
    char spaced[WORD_SIZE + 2];
    snprintf(spaced, sizeof spaced, " %s ", word->chars);
    return strstr(REAL_WORDS, spaced) != NULL;
}

static Word mended(Word word, Search *search, Arena *arena)
{
    if (lexicon_find(&LEXICON, stem_of(word).chars))
        return word;
    const Word *meant = nearest_word(&word, KNOWN_WORDS, KNOWN_WORD_COUNT);
    if (!meant || strcmp(meant->chars, word.chars) == 0 || is_real_word(&word))
        return word;
    *ARENA_APPEND(arena, search->corrections, search->correction_count) = (Correction){word, *meant};
    return *meant;
}

static void add_term(Query *query, Term term, Arena *arena)
{
    query->elsewhere |= term == TERM_FOR_ELSEWHERE;
    if (!term || term == TERM_FOR_ELSEWHERE || IDS_HAVE(query->terms, query->term_count, term))
        return;
    *ARENA_APPEND(arena, query->terms, query->term_count) = term;
    query->subjects |= TERMS[term].subject ? 1U << (TERMS[term].subject - 1) : 0;
}

static void add_phrase(Query *query, Phrase phrase, Arena *arena)
{
    *ARENA_APPEND(arena, query->phrases, query->phrase_count) = phrase;
    query->strangers += !phrase.term;
    add_term(query, phrase.term, arena);
    add_term(query, LEXICON.lexemes[phrase.term].kind, arena);
}

Query read_query(const char *text, Search *search, Arena *arena)
{
    Query query = {0};
    Word *stems = NULL;
    for (Word word; next_word(&text, &word); query.word_count++) {
        query.words = arena_grow(arena, query.words, query.word_count, sizeof word);
        stems = arena_grow(arena, stems, query.word_count, sizeof word);
        query.words[query.word_count] = mended(word, search, arena);
        stems[query.word_count] = stem_of(query.words[query.word_count]);
    }
    for (size_t i = 0, length = 0; i < query.word_count; i += length) {
        const Lexeme *lexeme = lexicon_match(&LEXICON, stems + i, query.word_count - i, &length);
        if (!lexeme || lexeme->term)
            add_phrase(&query, (Phrase){lexeme ? lexeme->term : 0, i, length}, arena);
    }
    return query;
}
