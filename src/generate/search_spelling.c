/* What the search needs to mend a slip of spelling, and to leave a real word alone. */
#include "generate/search_terms.h"

#include <stdlib.h>
#include <string.h>

#include "generate/english_words.h"

enum { SHORTEST_KNOWN = 4 };

typedef struct KnownWords {
    KnownWord *items;
    size_t count;
} KnownWords;

static int compare_words(const void *left, const void *right)
{
    return strcmp(((const KnownWord *)left)->word.chars, ((const KnownWord *)right)->word.chars);
}

static KnownWords words_of(const Lexicon *lexicon, const Data *texts)
{
    KnownWords all = {0};
    for (size_t i = 0; i < texts->count; i++) {
        const char *at = texts->items[i]->text;
        for (Word word; next_word(&at, &word);) {
            const Lexeme *lexeme = lexicon_find(lexicon, stem_of(word).chars);
            if (strlen(word.chars) < SHORTEST_KNOWN || (lexeme && !lexeme->term))
                continue;
            *ARENA_APPEND(&data_arena, all.items, all.count) = (KnownWord){word, letters_of(&word)};
        }
    }
    if (!all.items)
        data_refuse(texts, "the search has no words");
    qsort(all.items, all.count, sizeof *all.items, compare_words);
    size_t kept = 1;
    for (size_t i = 1; i < all.count; i++)
        if (compare_words(&all.items[i], &all.items[kept - 1]) != 0)
            all.items[kept++] = all.items[i];
    all.count = kept;
    return all;
}

typedef struct Sieve {
    const Lexicon *lexicon;
    const KnownWords *known;
    Text *out;
} Sieve;

/* Only the few words that would otherwise be mended are kept, and not the whole of English. */
static void emit_real_word(const Word *word, void *context)
{
    const Sieve *sieve = context;
    if (nearest_word(word, sieve->known->items, sieve->known->count) &&
        !lexicon_find(sieve->lexicon, stem_of(*word).chars))
        text_format(sieve->out, "\"%s \"\n", word->chars);
}

void emit_spelling(const Lexicon *lexicon, const Data *texts, Text *out)
{
    const KnownWords known = words_of(lexicon, texts);
    text_add(out, "const KnownWord KNOWN_WORDS[] = {\n");
    for (size_t i = 0; i < known.count; i++)
        text_format(out, "{{\"%s\"}, %u},\n", known.items[i].word.chars, known.items[i].letters);
    text_format(out, "};\nconst size_t KNOWN_WORD_COUNT = %zu;\n\n", known.count);
    text_add(out, "__extension__ const char REAL_WORDS[] = \" \"\n");
    each_english_word(emit_real_word, &(Sieve){lexicon, &known, out});
    text_add(out, ";\n");
}
