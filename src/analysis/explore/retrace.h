/* The report at the end of a path. What paths have in common is judged once, under each reading. */
#ifndef MENTAT_ANALYSIS_EXPLORE_RETRACE_H
#define MENTAT_ANALYSIS_EXPLORE_RETRACE_H

#include "analysis/explore.h"
#include "analysis/report.h"

/* Some actions of the case in a row. */
typedef struct Stretch {
    Case proposal;
    Report report;
} Stretch;

/* Zero is ready for retrace_begin(). Release it with retracer_free(). */
typedef struct Retracer {
    Draft draft;
    Stretch opening, middle, ending; /* they part at a path's first open action, and at its last */
    size_t opening_end, middle_end;  /* as they were last judged, or 0 */
    const Fork *middle_fork;         /* the last answer that `middle` was judged with */
} Retracer;

void retrace_begin(Retracer *retracer, const Case *proposal);

/* Borrowed until the next call. It has tried no premise. */
Report *retrace(Retracer *retracer, const Fork *last);
void retracer_free(Retracer *retracer);

#endif
