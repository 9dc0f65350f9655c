/* One game in progress. */
#ifndef MENTAT_TESTS_SELFPLAY_MATCH_H
#define MENTAT_TESTS_SELFPLAY_MATCH_H

#include "selfplay/checks/checks.h"
#include "selfplay/selfplay.h"

/* An action, with the answers given so far, and how it ends. */
typedef struct Attempt {
    Draft draft;
    Outcome outcome;
} Attempt;

typedef struct Match {
    Dice dice;
    Case table; /* the position as it stands */
    const Sampling *sampling;
    Tally *tally;
    Inspector inspector;
    Attempt plain, claimed, unseeded;
    Report report;
} Match;

/* The caller frees it with match_free(). */
Match *match_begin(uint64_t seed, const Sampling *sampling, Tally *tally);
void match_free(Match *match);

/* Judges and checks the action, perhaps with a claim added. If it is legal, the table moves on. */
bool try_action(Match *match, Action action);

/* From the Storm phase of the first turn, until someone wins or something is found. */
void play_turns(Match *match);

#endif
