/* What no game could have reached, in a position that can be judged all the same. */
#ifndef MENTAT_ANALYSIS_WARNINGS_H
#define MENTAT_ANALYSIS_WARNINGS_H

#include "analysis/view.h"

/* Release it with warnings_free(). */
typedef struct Warnings {
    Say *items;
    size_t count;
    Arena arena;
} Warnings;

/* Only what is stated is held against a position, and only what the viewer can see of it. */
Warnings find_warnings(const Position *position, const Readings *readings, Viewer viewer);
void warnings_free(Warnings *warnings);

#endif
