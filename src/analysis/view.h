/*
 * What one viewer may know of a position, by the catalogue's list of secrets.
 *
 * A view cannot hide what the game itself gives away: that a proposal is illegal, that play waits for a
 * private decision, or anything that an action reveals. Nor does it censor a case's `id` and `title`.
 */
#ifndef MENTAT_ANALYSIS_VIEW_H
#define MENTAT_ANALYSIS_VIEW_H

#include "judge/outcome.h"
#include "model/secrets.h"

/* Zero sees everything. A limited viewer with no faction is the public. */
typedef struct Viewer {
    bool limited;
    Faction faction;
} Viewer;

#define ALL_SEEING ((Viewer){0})

static inline bool viewer_among(Viewer viewer, Audience audience)
{
    return !viewer.limited || !audience.limited || set_has(audience.seen_by, viewer.faction);
}

/* Whether the viewer may know what only `faction` does. */
static inline bool viewer_is(Viewer viewer, Faction faction)
{
    return !viewer.limited || (faction && viewer.faction == faction);
}

/* Whether the viewer may know the sentence, and all that it names. */
static inline bool viewer_knows_all(Viewer viewer, const Say *say)
{
    for (int i = 0; i < SAY_ARGS; i++)
        if (!viewer_among(viewer, say->args[i].audience))
            return false;
    return viewer_among(viewer, say->audience);
}

static inline bool is_hidden_from(Viewer viewer, const Pending *pending)
{
    return (pending->secret && !viewer_is(viewer, pending->key.who)) ||
           !viewer_among(viewer, pending->say.audience);
}

/* Leaves out every secret, and turns each face-down token to `unknown`. The rest is still valid input. */
void redact_position(Position *position, Viewer viewer);

bool viewer_sees(Viewer viewer, const Spot *spot, const Position *position);

/* Whether the viewer may know the member that lies `offset` bytes into the position. */
bool viewer_sees_member(const Position *position, Viewer viewer, size_t offset);

#endif
