/* Where a position keeps the secrets that the catalogue lists. */
#ifndef MENTAT_MODEL_SECRETS_H
#define MENTAT_MODEL_SECRETS_H

#include "model/position.h"

/* One value at the end of a secret's path. */
typedef struct Spot {
    Secret secret;
    const Field *field;
    size_t record; /* the offset in a Position of the record that has the field */
    size_t index;
    Faction holder; /* the faction on the path, if any */
} Spot;

typedef void (*SpotVisitor)(const Spot *spot, void *context);

/* Every spot of every secret, but for those in a place or a faction of which nothing is stated. */
void each_spot(const Position *position, SpotVisitor visit, void *context);

/* The spot that holds the byte `offset` into a Position. False if no secret is kept there. */
bool find_spot(size_t offset, Spot *spot);

/* Of its value, in a Position. */
static inline size_t spot_offset(const Spot *spot)
{
    return spot->record + spot->field->offset + spot->index * spot->field->size;
}

static inline const void *spot_value(const Spot *spot, const Position *position)
{
    return (const char *)position + spot_offset(spot);
}

/* NO_SECRET if the field is on no secret's path. */
Secret secret_kept_in(const Field *field);

#endif
