#include "base/lexicon.h"

#include <stdlib.h>
#include <string.h>

typedef struct Sought {
    const char *keys, *key;
} Sought;

static int compare_key(const void *left, const void *right)
{
    const Sought *sought = left;
    return strcmp(sought->key, sought->keys + ((const Lexeme *)right)->key);
}

const Lexeme *lexicon_find(const Lexicon *lexicon, const char *key)
{
    return bsearch(&(Sought){lexicon->keys, key}, lexicon->lexemes, lexicon->count, sizeof(Lexeme),
                   compare_key);
}

const Lexeme *lexicon_match(const Lexicon *lexicon, const Word *stems, size_t count, size_t *length)
{
    char key[LONGEST_PHRASE * WORD_SIZE], *end = key;
    const Lexeme *longest = NULL;
    *length = 1;
    for (size_t i = 0; i < count && i < LONGEST_PHRASE; i++) {
        if (i)
            *end++ = ' ';
        end = stpcpy(end, stems[i].chars);
        const Lexeme *found = lexicon_find(lexicon, key);
        if (found) {
            longest = found;
            *length = i + 1;
        }
    }
    return longest;
}
