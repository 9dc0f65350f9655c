/* Which steps a short verdict shows. */
#ifndef MENTAT_OUTPUT_MARKS_H
#define MENTAT_OUTPUT_MARKS_H

#include "analysis/report.h"

/*
 * The step's own mark, as it bears on this report. Nothing is routine that rests on a ruling which may decide
 * the verdict, and a step is left to the headline only if that headline is printed.
 */
StepMark step_mark(const Report *report, const Step *step);

/* The one rule to cite for the verdict; none for an error. */
Rule deciding_rule(const Report *report);

/* `key`, `headline` or `routine`. */
const char *mark_id(StepMark mark);

bool read_the_same(const Say *a, const Say *b, Viewer viewer);

#endif
