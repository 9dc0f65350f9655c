#include "model/vocabulary.h"

#include <string.h>

#include "base/name.h"

/* Keys are short and mostly differ early, where a call to strcmp() costs more than it saves. */
static bool sorts_before(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return (unsigned char)*a < (unsigned char)*b;
}

Meanings vocabulary_meanings(Vocabulary vocabulary, const char *name)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    const NameKey key = name_key(name);
    size_t low = 0, high = info->spelling_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (sorts_before(info->spellings[middle].key, key.chars))
            low = middle + 1;
        else
            high = middle;
    }
    while (high < info->spelling_count && strcmp(info->spellings[high].key, key.chars) == 0)
        high++;
    return (Meanings){info->spellings + low, high - low};
}

Id vocabulary_find(Vocabulary vocabulary, const char *name)
{
    const Meanings meanings = vocabulary_meanings(vocabulary, name);
    return meanings.count == 1 ? meanings.first->id : 0;
}
