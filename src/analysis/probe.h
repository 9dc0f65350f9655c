/* Finding out whether an action is legal by judging it. */
#ifndef MENTAT_ANALYSIS_PROBE_H
#define MENTAT_ANALYSIS_PROBE_H

#include "analysis/explore.h"

/* Zero is ready for probe_begin(), any number of times. Release it with probe_free(). */
typedef struct Probe {
    Case proposal;
    Action candidate; /* which the outcome borrows from */
    Explorer explorer;
} Probe;

/* Candidates are then judged in `position`, under the readings of `proposal`. */
void probe_begin(Probe *probe, const Case *proposal, const Position *position);

/*
 * Whether it can end as legal when every optional reaction is declined, and other questions go its way. A
 * live battle need only get as far as its plans.
 */
bool probe_allows(Probe *probe, const Action *candidate);

/* How the last candidate ended. */
static inline const Outcome *probe_outcome(const Probe *probe)
{
    return &probe->explorer.outcome;
}

void probe_free(Probe *probe);

#endif
