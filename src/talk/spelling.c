#include "talk/spelling.h"

#include <string.h>

#include "base/name.h"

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

WordId word_meant(const char *letters)
{
    WordId best = word_spelt(letters);
    if (best)
        return best;
    size_t fewest = SIZE_MAX;
    bool tied = false;
    for (size_t at = first_from((char[]){*letters, 0}); at < GRAMMAR_WORD_COUNT && *text_at(at) == *letters;
         at++) {
        const WordId word = GRAMMAR_SORTED_WORDS[at];
        const size_t slips = GRAMMAR_WORDS[word].name ? slips_between(letters, text_at(at)) : SIZE_MAX;
        if (slips < fewest) {
            best = word;
            fewest = slips;
            tied = false;
        } else if (best && slips == fewest) {
            tied |= GRAMMAR_WORDS[word].name != GRAMMAR_WORDS[best].name;
        }
    }
    return tied ? 0 : best;
}
