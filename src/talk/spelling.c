#include "talk/spelling.h"

#include <stdlib.h>
#include <string.h>

#include "base/name.h"

/* tests/talk/english.py lists the English words to leave alone by the same two lengths. */
enum { SHORTEST_WITH_A_SLIP = 4, SHORTEST_WITH_TWO = 8 };

static const char *text_at(size_t sorted)
{
    return grammar_text(GRAMMAR_WORDS[GRAMMAR_SORTED_WORDS[sorted]].text);
}

static size_t first_from(const char *letters)
{
    size_t low = 0, high = GRAMMAR_WORD_COUNT;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strcmp(text_at(middle), letters) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

WordId word_spelt(const char *letters)
{
    const size_t at = first_from(letters);
    return at < GRAMMAR_WORD_COUNT && strcmp(text_at(at), letters) == 0 ? GRAMMAR_SORTED_WORDS[at] : 0;
}

/* Only words with the same first letter are tried, as people seldom get that wrong. */
WordId word_meant(const char *letters)
{
    WordId best = word_spelt(letters);
    const size_t length = strlen(letters);
    if (best || length < SHORTEST_WITH_A_SLIP)
        return best;
    size_t fewest = length < SHORTEST_WITH_TWO ? 1 : 2;
    bool tied = false;
    for (size_t at = first_from((char[]){*letters, 0}); at < GRAMMAR_WORD_COUNT && *text_at(at) == *letters;
         at++) {
        const WordId word = GRAMMAR_SORTED_WORDS[at];
        const size_t known = strlen(text_at(at));
        if (!GRAMMAR_WORDS[word].name || known > length + fewest || length > known + fewest)
            continue;
        const size_t slips = name_distance(letters, text_at(at));
        if (slips > fewest)
            continue;
        if (best && slips == fewest) {
            tied |= GRAMMAR_WORDS[word].name != GRAMMAR_WORDS[best].name;
        } else {
            best = word;
            fewest = slips;
            tied = false;
        }
    }
    return tied ? 0 : best;
}
