/* Following every answer to every open question of a case, depth first. */
#ifndef MENTAT_ANALYSIS_EXPLORE_H
#define MENTAT_ANALYSIS_EXPLORE_H

#include "analysis/draft.h"
#include "analysis/explore/odds.h"
#include "analysis/view.h"
#include "judge/outcome.h"

/* One answer on the way to an ending. */
typedef struct Fork {
    const struct Fork *before; /* NULL for the first */
    Choice choice;
    size_t action_index;
    size_t first_action; /* where judging starts from here on: the actions before it are done with */
    Odds odds;           /* of this answer alone */
    bool drawn;          /* chance gave it, and not a player or the table */
    bool open_ended;     /* it is one of the question's examples */
} Fork;

/* One way through the case. */
typedef struct Path {
    const Fork *last;       /* NULL if nothing was open; lasts until the explorer is next used */
    Odds odds;              /* that its draws all fall as they did */
    const Outcome *outcome; /* lasts only for the visit; pending if the question cannot be followed */
} Path;

/* Returns whether to go on. */
typedef bool (*PathVisitor)(const Path *path, void *context);

/* Is shown a pending outcome whose earlier actions the paths that follow will not judge again. */
typedef void (*LeapVisitor)(const Outcome *outcome, void *context);

/* Zero is ready for use; one explorer can walk many cases. Release it with explorer_free(). */
typedef struct Explorer {
    size_t limit;     /* set by the caller: the most paths to visit, or 0 for all */
    Viewer viewer;    /* set by the caller: a question hidden from it ends the path */
    LeapVisitor leap; /* set by the caller, or NULL */
    size_t path_count;
    bool capped; /* there are paths beyond the limit */
    Draft draft;
    Outcome outcome;
    Arena arena;
} Explorer;

void explore(Explorer *explorer, const Case *proposal, PathVisitor visit, void *context);
void explorer_free(Explorer *explorer);

#endif
