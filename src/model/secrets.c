#include "model/secrets.h"

#include <assert.h>

enum { MOST_DEPTH = 4 };

/* One path of one secret: the fields from a Position down, and then NULL. */
typedef struct Route {
    Secret secret;
    const char *rest; /* the secret's later paths */
    const Field *fields[MOST_DEPTH + 1], *last;
} Route;

static const Field *field_keyed(const Record *record, const char *key, size_t length)
{
    for (const Field *field = record->fields; field < record->fields + record->count; field++)
        if (field->key[0] == key[0] && strncmp(field->key, key, length) == 0 && !field->key[length])
            return field;
    return NULL;
}

/* Starts from a zeroed route, and is false after the last. */
static bool next_route(Route *route)
{
    while (!route->rest || !*route->rest) {
        if (++route->secret == VOCABULARY_TABLE[VOCABULARY_SECRET].count)
            return false;
        route->rest = prose(secret_info(route->secret)->paths);
    }
    int depth = 0;
    for (const Record *record = &POSITION_RECORD; record;) {
        const size_t length = strcspn(route->rest, ". ");
        const Field *field = route->last = route->fields[depth++] = field_keyed(record, route->rest, length);
        assert(field && depth <= MOST_DEPTH);
        route->rest += length + (field->by || field->rows ? strlen(".*") : 0);
        record = *route->rest == '.' ? field->record : NULL;
        route->rest += *route->rest != '\0';
    }
    route->fields[depth] = NULL;
    return true;
}

static void step_to(Spot *spot, size_t index)
{
    spot->index = index;
    if (spot->field->by == VOCABULARY_FACTION)
        spot->holder = (Faction)index;
}

static Spot spot_within(const Spot *spot, const Field *field)
{
    return (Spot){
        .secret = spot->secret, .field = field, .record = spot_offset(spot), .holder = spot->holder};
}

static void follow(Spot spot, const Field *const *below, const Position *position, SpotVisitor visit,
                   void *context)
{
    for (size_t index = spot.field->by ? 1 : 0; index < field_extent(spot.field); index++) {
        step_to(&spot, index);
        if (!*below)
            visit(&spot, context);
        else if (!bytes_are_zero(spot_value(&spot, position), spot.field->size))
            follow(spot_within(&spot, *below), below + 1, position, visit, context);
    }
}

void each_spot(const Position *position, SpotVisitor visit, void *context)
{
    for (Route route = {0}; next_route(&route);)
        follow((Spot){.secret = route.secret, .field = route.fields[0]}, route.fields + 1, position, visit,
               context);
}

static bool find_on_route(const Field *const *below, size_t offset, Spot *spot)
{
    const size_t index = (offset - spot->record - spot->field->offset) / spot->field->size;
    if (index >= field_extent(spot->field))
        return false;
    step_to(spot, index);
    if (*below)
        *spot = spot_within(spot, *below);
    return !*below || find_on_route(below + 1, offset, spot);
}

bool find_spot(size_t offset, Spot *spot)
{
    for (Route route = {0}; next_route(&route);) {
        *spot = (Spot){.secret = route.secret, .field = route.fields[0]};
        if (find_on_route(route.fields + 1, offset, spot))
            return true;
    }
    return false;
}

Secret secret_kept_in(const Field *field)
{
    for (Route route = {0}; next_route(&route);)
        if (route.last == field)
            return route.secret;
    return NO_SECRET;
}
