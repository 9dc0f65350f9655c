/* The inside of a search for options, for its own files alone. */
#ifndef MENTAT_ANALYSIS_OPTIONS_CANDIDATES_H
#define MENTAT_ANALYSIS_OPTIONS_CANDIDATES_H

#include "analysis/options.h"

static inline const Position *searched(const OptionSearch *search)
{
    return &search->probe.proposal.position;
}

/* Each judges the candidate and says whether it is legal; the second then offers it. */
bool try_candidate(OptionSearch *search, const Action *candidate);
bool offer_candidate(OptionSearch *search, const Action *candidate);

bool is_destination(const Position *position, Place place);

void find_deeds(OptionSearch *search, ActionKind kind);
void find_card_plays(OptionSearch *search, Play play);
void find_opponents(OptionSearch *search);
void find_shipments(OptionSearch *search);
void find_moves(OptionSearch *search);

/* `begun` is the battle that the case is about, or NULL. */
void find_plans(OptionSearch *search, const Action *begun);

#endif
