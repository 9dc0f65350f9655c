/* One case under each reading of its rulings, singly and in pairs. */
#ifndef MENTAT_ANALYSIS_COMPARE_H
#define MENTAT_ANALYSIS_COMPARE_H

#include "analysis/report.h"

enum { CONTRAST_RULINGS = 2 };

/* The case under one reading of each of a contrast's rulings. */
typedef struct Trial {
    Reading readings[CONTRAST_RULINGS];
    Outcome *outcome;
    bool differs; /* from the case as it stands */
} Trial;

/* One ruling; or two, of which the second matters only under another reading of the first. */
typedef struct Contrast {
    Ruling rulings[CONTRAST_RULINGS];
    size_t ruling_count;
    bool consulted, decisive;
    Trial *trials; /* the first is the case as it stands */
    size_t trial_count;
    Changes result_facts, position_facts; /* those on which any two trials differ: see held_at() */
} Contrast;

/* Zero is ready for use; one comparison can be made many times. Release it with comparison_free(). */
typedef struct Comparison {
    Report report; /* of the case as it stands */
    Contrast *contrasts;
    size_t count;
    Outcome **kept;
    size_t kept_count;
    Arena arena;
} Comparison;

/*
 * `wanted` is NULL for every ruling that is consulted, or has a flag for each ruling. There are no contrasts
 * if the verdict is an error, and a limited viewer gets only the first trial of each: see report_restrict().
 */
void compare_readings(Comparison *comparison, const Case *proposal, const bool *wanted, Viewer viewer);
void comparison_free(Comparison *comparison);

#endif
