#include "generate/search_terms.h"

#include <stdlib.h>
#include <string.h>

/* That the stems `key` stand for the term whose key is `meant`. */
typedef struct Meaning {
    const char *key, *meant, *kind;
    size_t rank; /* of two for one key, the earlier holds */
} Meaning;

typedef struct Meanings {
    Meaning *items;
    size_t count;
} Meanings;

/* A name is known without its leading "the". */
static const char *key_of(const Data *phrase)
{
    Text key = {0};
    size_t words = 0;
    const char *at = phrase->text;
    for (Word word; next_word(&at, &word);)
        if (words || !*at || strcmp(word.chars, "the") != 0)
            text_format(&key, "%s%s", words++ ? " " : "", stem_of(word).chars);
    if (words > LONGEST_PHRASE)
        data_refuse(phrase, "`%s` has more than %d words", phrase->text, LONGEST_PHRASE);
    return arena_keep(&data_arena, &key);
}

static void mean(Meanings *all, const char *key, const char *meant, const char *kind)
{
    const Meaning meaning = {key, meant, kind, all->count};
    *ARENA_APPEND(&data_arena, all->items, all->count) = meaning;
}

/* With no `meant`, each stands for itself. */
static void mean_each_word(Meanings *all, const char *text, const char *meant)
{
    for (Word word; next_word(&text, &word);) {
        const Word stem = stem_of(word);
        const char *key = arena_copy(&data_arena, stem.chars);
        mean(all, key, meant ? meant : key, "");
    }
}

static void mean_alike(Meanings *all, const Data *meant, const Data *spellings, const Data *kind)
{
    const char *key = key_of(meant);
    mean(all, key, key, kind ? key_of(kind) : "");
    for (size_t i = 0; i < spellings->count; i++)
        mean(all, key_of(spellings->items[i]), key, "");
}

static void mean_synonyms(Meanings *all, const Data *words)
{
    const Data *synonyms = data_at(words, "synonyms");
    for (size_t i = 0; i < synonyms->count; i++)
        mean_alike(all, data_scalar(synonyms->items[i], "%s", synonyms->keys[i]), synonyms->items[i],
                   data_at(data_at(words, "kinds"), synonyms->keys[i]));
    for (const Meaning *one = all->items; one < all->items + all->count; one++)
        for (const Meaning *other = all->items; other < one; other++)
            if (strcmp(one->key, other->key) == 0 && strcmp(one->meant, other->meant) != 0)
                data_refuse(synonyms, "`%s` stands for both `%s` and `%s`", one->key, one->meant,
                            other->meant);
}

const Data *search_names(const Catalogue *catalogue, const Data *words)
{
    const Data *lists = data_list(words, "names");
    Data *names = data_new(DATA_LIST, words);
    for (size_t i = 0; i < lists->count; i++) {
        const Data *list = lists->items[i], *rows = vocabulary_named(catalogue, list, "of")->rows;
        for (size_t k = 0; k < rows->count; k++) {
            const Data *row = rows->items[k];
            if (strcmp(rows->keys[k], "unknown") == 0 || data_flag(row, "stand_in"))
                continue;
            Data *name = data_new(DATA_MAP, row), *spellings = data_new(DATA_LIST, row);
            data_gather(row, "name", spellings);
            data_gather(row, "aliases", spellings);
            data_add(name, "id", data_at(row, "id"));
            data_add(name, "spellings", spellings);
            const Data *kind = data_at(list, "kind");
            if (data_at(list, "by"))
                kind = data_at(kind, data_text(row, data_required(list, "by"), "none"));
            if (kind)
                data_add(name, "kind", kind);
            data_add(names, NULL, name);
        }
    }
    return names;
}

static int compare_meanings(const void *left, const void *right)
{
    const Meaning *a = left, *b = right;
    const int order = strcmp(a->key, b->key);
    return order ? order : (a->rank > b->rank) - (a->rank < b->rank);
}

static Meanings all_meanings(const Data *words, const Data *names, const Data *texts)
{
    Meanings all = {0};
    mean(&all, "", "", "");
    mean_synonyms(&all, words);
    mean_each_word(&all, data_required(words, "fillers"), "");
    for (size_t i = 0; i < names->count; i++)
        mean_alike(&all, data_at(names->items[i], "id"), data_at(names->items[i], "spellings"),
                   data_at(names->items[i], "kind"));
    for (size_t i = 0; i < texts->count; i++)
        mean_each_word(&all, texts->items[i]->text, NULL);
    qsort(all.items, all.count, sizeof *all.items, compare_meanings);
    size_t kept = 1;
    for (size_t i = 1; i < all.count; i++)
        if (strcmp(all.items[i].key, all.items[kept - 1].key) != 0)
            all.items[kept++] = all.items[i];
    all.count = kept;
    return all;
}

/* A name may itself be a synonym, so a key is followed until it stands for itself. */
static Term term_for(const Lexicon *lexicon, const Meanings *all, const char *key, const Data *words)
{
    for (size_t steps = 0; steps < all->count; steps++) {
        const Lexeme *lexeme = lexicon_find(lexicon, key);
        if (!lexeme)
            break;
        const Term term = (Term)(lexeme - lexicon->lexemes);
        if (strcmp(all->items[term].meant, key) == 0)
            return term;
        key = all->items[term].meant;
    }
    data_refuse(words, "`%s` stands for no term", key);
}

Lexicon make_lexicon(const Data *words, const Data *names, const Data *texts)
{
    const Meanings all = all_meanings(words, names, texts);
    Lexeme *lexemes = arena_take(&data_arena, all.count * sizeof *lexemes);
    char *keys = arena_take(&data_arena, UINT16_MAX), *end = keys;
    for (size_t i = 0; i < all.count; i++) {
        if ((size_t)(end - keys) + strlen(all.items[i].key) >= UINT16_MAX)
            data_refuse(words, "the search has too many words for its 16-bit tables");
        lexemes[i].key = (uint16_t)(end - keys);
        end = stpcpy(end, all.items[i].key) + 1;
    }
    const Lexicon lexicon = {keys, lexemes, all.count};
    for (size_t i = 0; i < all.count; i++) {
        lexemes[i].term = term_for(&lexicon, &all, all.items[i].key, words);
        lexemes[i].kind = term_for(&lexicon, &all, all.items[i].kind, words);
    }
    return lexicon;
}

static void add_term(Terms *terms, Term term)
{
    for (size_t i = 0; i < terms->count; i++)
        term = terms->items[i] == term ? 0 : term;
    if (!term)
        return;
    *ARENA_APPEND(&data_arena, terms->items, terms->count) = term;
}

Terms terms_in(const Lexicon *lexicon, const Data *text, bool kinds)
{
    Word *stems = NULL;
    size_t count = 0;
    const char *at = text->text;
    for (Word word; next_word(&at, &word);) {
        *ARENA_APPEND(&data_arena, stems, count) = stem_of(word);
    }
    Terms terms = {0};
    for (size_t i = 0, length = 0; i < count; i += length) {
        const Lexeme *lexeme = lexicon_match(lexicon, stems + i, count - i, &length);
        if (!lexeme)
            data_refuse(text, "the search does not know the word `%s`", stems[i].chars);
        add_term(&terms, lexeme->term);
        add_term(&terms, kinds ? lexicon->lexemes[lexeme->term].kind : 0);
    }
    return terms;
}

void emit_lexicon(const Lexicon *lexicon, Text *out)
{
    text_add(out, "__extension__ const Lexicon LEXICON = {\n");
    for (size_t i = 0; i < lexicon->count; i++)
        text_format(out, "\"%s\\000\"\n", lexicon->keys + lexicon->lexemes[i].key);
    text_add(out, ", (const Lexeme[]){\n");
    for (const Lexeme *each = lexicon->lexemes; each < lexicon->lexemes + lexicon->count; each++)
        text_format(out, "{%d, %d, %d},\n", each->key, each->term, each->kind);
    text_format(out, "}, %zu};\n\n", lexicon->count);
}
