/* The nearest legal action to one that was refused, where there is a plain one. */
#ifndef MENTAT_ANALYSIS_NEAREST_H
#define MENTAT_ANALYSIS_NEAREST_H

#include "analysis/probe.h"

typedef enum SuggestionKind {
    SUGGEST_NOTHING,
    SUGGEST_END_PHASE,
    SUGGEST_EVENT, /* the storm, blow or collection that is still to come */
    SUGGEST_FEWER_FORCES,
    SUGGEST_OTHER_SECTOR,
    SUGGEST_LOWER_DIAL,
} SuggestionKind;

typedef struct Suggestion {
    SuggestionKind kind;
    Action action;  /* its choices are borrowed from the case */
    Faction dialer; /* whose dial is lowered */
} Suggestion;

/*
 * `refusal` is the case's illegal outcome, as the viewer sees it. How many forces a faction can afford is
 * secret, so a limited viewer is told only of its own shipments, moves and revivals, and of ending the phase.
 */
void find_nearest(Probe *probe, const Case *proposal, const Outcome *refusal, Viewer viewer,
                  Suggestion *nearest);

#endif
