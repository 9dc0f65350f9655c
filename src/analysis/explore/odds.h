/* Exact odds. */
#ifndef MENTAT_ANALYSIS_EXPLORE_ODDS_H
#define MENTAT_ANALYSIS_EXPLORE_ODDS_H

#include <stdbool.h>
#include <stdint.h>

/* In lowest terms. Zero is unknown, as is anything made from unknown odds or too fine to hold. */
typedef struct Odds {
    uint64_t chances, out_of;
} Odds;

#define CERTAIN ((Odds){1, 1})
#define IMPOSSIBLE ((Odds){0, 1})

Odds odds_times(Odds a, Odds b);
Odds odds_plus(Odds a, Odds b);

static inline bool odds_known(Odds odds)
{
    return odds.out_of != 0;
}

#endif
