/* Whole random games, played through the judge and checked as they go. */
#ifndef MENTAT_TESTS_SELFPLAY_SELFPLAY_H
#define MENTAT_TESTS_SELFPLAY_SELFPLAY_H

#include "selfplay/finding.h"

/* A costly property is checked on one action in so many; never, for 0. The others are checked on all. */
typedef struct Sampling {
    int round_trip; /* of legal actions */

    int set_up_questions; /* of the questions of `set-up`, which is slow to judge; all others are checked */
    int rulings;          /* of all actions, legal or not */
    int unseeded;         /* of all actions: played again with chance asked, for omissions and for a view */
    int offers;           /* of shipments, moves, revivals and battles */
} Sampling;

extern const Sampling USUAL_SAMPLING;

enum { FACTS_OMITTED = 4 };

/* Nothing but counts, so that two tallies add up count by count. */
typedef struct Tally {
    long games, games_won, turns;
    long verdicts[VERDICT_PENDING + 1];
    long played[ACTION_KIND_COUNT];
    long answered[QUESTION_COUNT];
    long cited[RULE_COUNT];
    long checked[PROPERTY_COUNT], failed[PROPERTY_COUNT];
} Tally;

/* The seed alone decides the game, whatever is sampled. It stops at a finding, which the caller frees. */
Finding play_game(uint64_t seed, const Sampling *sampling, Tally *tally);

#endif
