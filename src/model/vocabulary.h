/* The names of the catalogue's ids, and finding an id by any of its spellings. */
#ifndef MENTAT_MODEL_VOCABULARY_H
#define MENTAT_MODEL_VOCABULARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "catalogue/ids.h"
#include "model/prose.h"

/* An id of any vocabulary. 0 is none. */
typedef uint16_t Id;

/* Whether an array of ids holds this one. Each vocabulary's enum is as narrow as it can be, and has its own
 * size. */
#define IDS_HAVE(ids, count, id) ids_have(ids, (size_t)(count), sizeof *(ids), id)

static inline bool ids_have(const void *ids, size_t count, size_t size, int id)
{
    for (size_t i = 0; i < count; i++)
        if ((size == 1   ? ((const uint8_t *)ids)[i]
             : size == 2 ? ((const uint16_t *)ids)[i]
                         : ((const int *)ids)[i]) == id)
            return true;
    return false;
}

/* The same for a column of the catalogue that is a list: `LISTS(card_info(card), slots, slot)`. */
#define LISTS(info, column, id) IDS_HAVE((info)->column, (info)->column##_count, id)

/* The same for a run of numbers that a 0 ends, as the generator writes words and terms. */
static inline bool run_has(const uint16_t *run, uint16_t number)
{
    while (*run && *run != number)
        run++;
    return *run != 0;
}

typedef struct Name {
    const char *id;      /* `guild` */
    const char *printed; /* Spacing Guild */
    const char *called;  /* the Guild: as a sentence has it */
} Name;

typedef struct NameEntry {
    Prose id, printed, called;
} NameEntry;

typedef struct Spelling {
    Prose key;
    Id id;
} Spelling;

static inline const char *spelling_key(const Spelling *spelling)
{
    return PROSE + spelling->key.at;
}

typedef struct VocabularyInfo {
    const char *noun;
    const NameEntry *names;
    size_t count; /* with the 0 */
    const Spelling *spellings;
    size_t spelling_count;
} VocabularyInfo;

extern const VocabularyInfo VOCABULARY_TABLE[];

#define EACH_ID(id, vocabulary) for (size_t id = 1; (id) < VOCABULARY_TABLE[vocabulary].count; (id)++)

static inline Name name_of(Vocabulary vocabulary, size_t id)
{
    const NameEntry *entry = &VOCABULARY_TABLE[vocabulary].names[id];
    return (Name){PROSE + entry->id.at, PROSE + entry->printed.at, PROSE + entry->called.at};
}

static inline const char *id_text(Vocabulary vocabulary, size_t id)
{
    return name_of(vocabulary, id).id;
}

/* The ids that a name can mean: none, one, or several for a short name such as Fenring. */
typedef struct Meanings {
    const Spelling *first;
    size_t count;
} Meanings;

/* The one place where names are matched: case, spacing and punctuation are ignored, and aliases known. */
Meanings vocabulary_meanings(Vocabulary vocabulary, const char *name);

/* 0 unless the name has exactly one meaning. */
Id vocabulary_find(Vocabulary vocabulary, const char *name);

/* The one among them that has exactly this id; or 0. */
Id meaning_with_id(Vocabulary vocabulary, Meanings meanings, const char *id);

#endif
