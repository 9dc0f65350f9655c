/* The distinct endings of a case, each with the choices that reach it and its odds. */
#ifndef MENTAT_ANALYSIS_EXPLORE_ENDINGS_H
#define MENTAT_ANALYSIS_EXPLORE_ENDINGS_H

#include "analysis/explore/patch.h"
#include "analysis/explore/retrace.h"

enum { ENDING_BUCKETS = 1024 };

typedef struct Way {
    const Fork *last;
    Odds odds;
} Way;

typedef struct Ending {
    Way *paths; /* every one that ends so, with the odds of its own draws */
    size_t path_count;
    Way *ways; /* one path for each set of decisions, with the odds of this ending once they are made */
    size_t way_count;
    Patch outcome; /* from the first ending's; only what outcomes_agree() compares */
    uint64_t hash;
    size_t next_in_bucket; /* from 1 */
} Ending;

/* Zero is ready for use; one survey can be made many times. Release it with survey_free(). */
typedef struct Survey {
    Explorer explorer;
    Draft start; /* the case that was explored */
    Ending *endings;
    size_t ending_count;
    size_t buckets[ENDING_BUCKETS]; /* by hash: the newest ending, from 1 */
    Outcome *first_outcome;
    ChoiceKey *open_ended; /* the questions of which only examples were followed */
    size_t open_ended_count;
    Assumption *assumptions; /* made on any path */
    size_t assumption_count;
    bool any_decision, any_draw;
    size_t first_action, action_count; /* where `start` begins among the case's actions, and their number */
    Retracer retracer;
    Arena arena;
} Survey;

/*
 * A limited viewer's survey is made from what that viewer knows, so that no ending and no odds depend on a
 * secret; it covers only the action that is open. Odds are unknown if the limit was reached.
 */
void survey_endings(Survey *survey, const Case *proposal, size_t limit, Viewer viewer);

/* The verdict at the end of a path, for the survey's viewer; borrowed until the next call. */
const Report *survey_report(Survey *survey, const Fork *last);
void survey_free(Survey *survey);

#endif
