/*
 * What one viewer may know of a position.
 *
 * A view cannot hide what the game itself gives away: that a proposal is illegal, even for a secret reason
 * such as too little spice; that play waits for a private decision which cannot be passed; or anything that
 * an action reveals. Nor does it censor a case's `id` and `title`, which are printed as they were typed.
 * The exit status follows the verdict as it is shown, but --strict and --save go by the whole truth.
 */
#ifndef MENTAT_ANALYSIS_VIEW_H
#define MENTAT_ANALYSIS_VIEW_H

#include "judge/outcome.h"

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

static inline bool is_hidden_from(Viewer viewer, const Pending *pending)
{
    return (pending->secret && !viewer_is(viewer, pending->key.who)) ||
           !viewer_among(viewer, pending->say.audience);
}

/* Leaves out every secret, and turns each face-down token to `unknown`. The rest is still valid input. */
void redact_position(Position *position, Viewer viewer);
void redact_result(Result *result, Viewer viewer);

/* Whether the viewer may know the member that lies `offset` bytes into a position. */
bool viewer_sees_member(Viewer viewer, size_t offset);

#endif
