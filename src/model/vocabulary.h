/* The names of the catalogue's ids, and finding an id by any of its spellings. */
#ifndef MENTAT_MODEL_VOCABULARY_H
#define MENTAT_MODEL_VOCABULARY_H

#include <stddef.h>
#include <stdint.h>

#include "catalogue/ids.h"

/* An id of any vocabulary. 0 is none. */
typedef uint16_t Id;

typedef struct Name {
    const char *id;      /* `guild` */
    const char *printed; /* Spacing Guild */
    const char *called;  /* the Guild: as a sentence has it */
} Name;

/* A table with no pointers needs no relocation, and so costs nothing at start. */
typedef struct Spelling {
    uint32_t key_at;
    Id id;
} Spelling;

extern const char SPELLING_KEYS[];

static inline const char *spelling_key(const Spelling *spelling)
{
    return SPELLING_KEYS + spelling->key_at;
}

typedef struct VocabularyInfo {
    const char *noun;
    const Name *names;
    size_t count; /* with the 0 */
    const Spelling *spellings;
    size_t spelling_count;
} VocabularyInfo;

extern const VocabularyInfo VOCABULARY_TABLE[];

#define EACH_ID(id, vocabulary) for (size_t id = 1; (id) < VOCABULARY_TABLE[vocabulary].count; (id)++)

static inline const Name *name_of(Vocabulary vocabulary, size_t id)
{
    return &VOCABULARY_TABLE[vocabulary].names[id];
}

static inline const char *id_text(Vocabulary vocabulary, size_t id)
{
    return name_of(vocabulary, id)->id;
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
