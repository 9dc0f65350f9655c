#include "model/vocabulary.h"

#include <string.h>

#include "base/name.h"

/* The first letter settles most comparisons. */
static int compare_keys(const Spelling *spelling, const NameKey *key)
{
    const char *known = spelling_key(spelling);
    const int order = (unsigned char)known[0] - (unsigned char)key->chars[0];
    return order ? order : strcmp(known, key->chars);
}

Meanings vocabulary_meanings(Vocabulary vocabulary, const char *name)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    const NameKey key = name_key(name);
    size_t low = 0, high = info->spelling_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare_keys(&info->spellings[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < info->spelling_count && compare_keys(&info->spellings[high], &key) == 0)
        high++;
    return (Meanings){info->spellings + low, high - low};
}

Id vocabulary_find(Vocabulary vocabulary, const char *name)
{
    const Meanings meanings = vocabulary_meanings(vocabulary, name);
    return meanings.count == 1 ? meanings.first->id : 0;
}

Id meaning_with_id(Vocabulary vocabulary, Meanings meanings, const char *id)
{
    for (size_t i = 0; i < meanings.count; i++)
        if (strcmp(id_text(vocabulary, meanings.first[i].id), id) == 0)
            return meanings.first[i].id;
    return 0;
}
