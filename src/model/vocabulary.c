#include "model/vocabulary.h"

#include <string.h>

#include "base/name.h"

Meanings vocabulary_meanings(Vocabulary vocabulary, const char *name)
{
    const VocabularyInfo *info = &VOCABULARY_TABLE[vocabulary];
    const NameKey key = name_key(name);
    size_t low = 0, high = info->spelling_count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (strcmp(spelling_key(&info->spellings[middle]), key.chars) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < info->spelling_count && strcmp(spelling_key(&info->spellings[high]), key.chars) == 0)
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
