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

/* Every spot of every secret, whether or not anything lies there. */
void each_spot(SpotVisitor visit, void *context);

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
