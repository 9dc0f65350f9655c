#include "model/secrets.h"

#include <assert.h>

static const Field *field_keyed(const Record *record, const char *key, size_t length)
{
    for (size_t i = 0; i < record->count; i++)
        if (strncmp(record->fields[i].key, key, length) == 0 && !record->fields[i].key[length])
            return &record->fields[i];
    return NULL;
}

/* `path` ends at a space or with the text. */
static void follow(Spot spot, const Record *record, const char *path, SpotVisitor visit, void *context)
{
    const size_t length = strcspn(path, ". ");
    const Field *field = spot.field = field_keyed(record, path, length);
    assert(field);
    const char *rest = path + length + (field->by || field->rows ? strlen(".*") : 0);
    for (spot.index = field->by ? 1 : 0; spot.index < field_extent(field); spot.index++) {
        if (field->by == VOCABULARY_FACTION)
            spot.holder = (Faction)spot.index;
        if (*rest == '.')
            follow((Spot){.secret = spot.secret, .record = spot_offset(&spot), .holder = spot.holder},
                   field->record, rest + 1, visit, context);
        else
            visit(&spot, context);
    }
}

void each_spot(SpotVisitor visit, void *context)
{
    EACH_ID (secret, VOCABULARY_SECRET) {
        const char *path = secret_info(secret)->paths;
        for (; path && *path; path += strcspn(path, " "), path += *path == ' ')
            follow((Spot){.secret = (Secret)secret}, &POSITION_RECORD, path, visit, context);
    }
}

typedef struct Keeping {
    const Field *field;
    Secret secret;
} Keeping;

static void note_keeping(const Spot *spot, void *context)
{
    Keeping *keeping = context;
    if (spot->field == keeping->field)
        keeping->secret = spot->secret;
}

Secret secret_kept_in(const Field *field)
{
    Keeping keeping = {field, NO_SECRET};
    each_spot(note_keeping, &keeping);
    return keeping.secret;
}
