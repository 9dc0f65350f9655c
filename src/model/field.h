/*
 * The table that describes each member of a record (a Position, an action's Terms, a Result).
 * It is generated from fields/, together with the structs, so the two cannot disagree.
 */
#ifndef MENTAT_MODEL_FIELD_H
#define MENTAT_MODEL_FIELD_H

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "model/group.h"
#include "model/list.h"

typedef struct Alliances {
    Faction ally[FACTION_COUNT];  /* in an alliance of two */
    Faction first[FACTION_COUNT]; /* in a larger one: its first member */
} Alliances;

typedef enum __attribute__((packed)) FieldType {
    FIELD_FLAG,   /* bool */
    FIELD_NUMBER, /* int16_t */
    FIELD_HALVES, /* int16_t, twice the number written */
    FIELD_ID,     /* an enum of the vocabulary `of` */
    FIELD_LIST,
    FIELD_PILE,
    FIELD_GROUP,
    FIELD_ORIGIN,
    FIELD_ALLIANCES,
    FIELD_TEXT, /* a string that belongs to the case, and lasts as long */
    FIELD_RECORD,
} FieldType;

typedef struct Record Record;

/* A zeroed value means that it was left out. */
typedef struct Field {
    const char *key;
    const char *const *aliases; /* other spellings of the key; ends with NULL */
    const char *const *prefer;  /* the ids that an ambiguous name means here; ends with NULL */
    const char *word;           /* a flag that this word sets, written in place of the whole record */
    const Record *record;
    Prose doc;
    FieldType type;
    Vocabulary of;
    Vocabulary by;                       /* if set, a map: an array with a value for each id */
    uint8_t rows;                        /* if set, a list of up to this many values, counted by ID_count */
    uint16_t offset, size;               /* `size` is that of one value */
    uint16_t known_offset, count_offset; /* of the members ID_known and ID_count */
    bool unknown;                        /* left out, it is unknown rather than zero; ID_known says which */
    bool ordered, repeats;               /* a list keeps its order; may hold an id twice. A pile does both */
    bool advanced;                       /* stating it implies the Advanced game */
    int16_t min, max;
    Faction only; /* among a faction's facts, the one faction that has it */
} Field;

struct Record {
    const char *name;
    size_t size, count;
    const Field *fields;
};

/* In all of these `index` picks a map's id or a row, and is 0 for a single value. */
static inline const void *field_value(const Field *field, const void *record, size_t index)
{
    return (const char *)record + field->offset + index * field->size;
}

void *field_place(const Field *field, void *record, size_t index);

/* How many values it has room for. Those of a map start at 1. */
static inline size_t field_extent(const Field *field)
{
    if (field->by)
        return VOCABULARY_TABLE[field->by].count;
    return field->rows ? field->rows : 1;
}

size_t field_row_count(const Field *field, const void *record);

/* Whether there is anything to write: it is known, or, where it cannot be unknown, not zero. */
bool field_is_stated(const Field *field, const void *record, size_t index);
void field_set_known(const Field *field, void *record, size_t index, bool known);

/* A flag, number or id, whatever its width. */
static inline int field_number(const Field *field, const void *value)
{
    return field->size == 1 ? *(const uint8_t *)value : *(const int16_t *)value;
}

void field_set_number(const Field *field, void *value, int number);

/* The items of a list or a pile. */
typedef struct Ids {
    const Id *items;
    int count;
} Ids;

Ids field_ids(const Field *field, const void *value);

bool records_equal(const Record *record, const void *a, const void *b);
bool values_equal(const Field *field, const void *a, const void *b);

/* Depends only on what would be written. */
uint64_t record_hash(const Record *record, const void *value);
static inline bool bytes_are_zero(const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    if (size <= 2)
        return size == 0 || (at[0] | at[size - 1]) == 0;
    return at[0] == 0 && memcmp(at, at + 1, size - 1) == 0;
}

/* The first of `count` values, from index `from` on, that is not all zero; `count` if there is none. */
size_t next_filled(const void *values, size_t size, size_t from, size_t count);

#define EACH_FILLED(index, values, size, count)                                 \
    for (size_t index = next_filled(values, size, 0, count); (index) < (count); \
         (index) = next_filled(values, size, (index) + 1, count))

/* The first index, from `from` on, whose value is stated; the field's extent if there is none. */
size_t next_stated(const Field *field, const void *record, size_t from);

#define EACH_STATED(index, field, record)                                             \
    for (size_t index = next_stated(field, record, 0); (index) < field_extent(field); \
         (index) = next_stated(field, record, (index) + 1))

/* The same for a value whose bytes differ between two records. */
size_t next_changed(const Field *field, const void *a, const void *b, size_t from);

#define EACH_CHANGED(index, field, a, b)                                             \
    for (size_t index = next_changed(field, a, b, 0); (index) < field_extent(field); \
         (index) = next_changed(field, a, b, (index) + 1))

/* Appends the dotted path, such as `factions.emperor.spice`, of the value `offset` bytes into a record. */
void record_path(const Record *record, size_t offset, Text *path);

/* Whether it is a hand of cards, which may be given by its size alone. */
bool field_is_hand(const Field *field);

#endif
