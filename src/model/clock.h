/* The moments of a phase: what belongs to each, and which one a position has reached. */
#ifndef MENTAT_MODEL_CLOCK_H
#define MENTAT_MODEL_CLOCK_H

#include "model/position.h"

/* Something that is done at a moment. */
typedef struct Deed {
    enum { DEED_ACTION, DEED_PLAY, DEED_CLAIM, DEED_ADVANTAGE } kind;
    int id; /* an ActionKind, a Play, a Question or a Rule */
} Deed;

/* From one moment to another, both included. Zero where there is none. */
typedef struct Window {
    Moment first, last;
} Window;

bool moment_lists(Moment moment, Deed deed);
/* When the deed may be done in that phase; for NO_PHASE, in the whole turn. */
Window window_of(Deed deed, Phase phase);
Window moments_of(Phase phase);
/* The first moment of the round that this one is in; itself, if it is in none. */
Moment round_start(Moment moment);

/* `this_phase.moment`, if it is a moment of that phase. */
Moment stated_moment(const Position *position, Phase phase);
/* The same, or a later one that the position's other facts prove; NO_MOMENT if nothing tells. */
Moment moment_reached(const Position *position, Phase phase);

/* The storm, blow or collection that the stated phase has not had yet, as the action that plays it. */
ActionKind event_unplayed(const Position *position);

/* Whether the clock shows that no Spice Card has been turned yet, so that none can have brought a worm. */
bool is_before_first_blow(const Position *position);

/* The unplayed event, only if the position shows it to be still to come: a sketch may have left it out. */
ActionKind event_to_come(const Position *position);

#endif
