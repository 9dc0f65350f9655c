/* What the reason for a refusal would give away. */
#ifndef MENTAT_ANALYSIS_UNCOVERED_H
#define MENTAT_ANALYSIS_UNCOVERED_H

#include "analysis/view.h"
#include "judge/outcome.h"

/* A card that is refused has not been played, and even the rule that refuses it would name it. */
bool stakes_a_secret(const Action *action, const Position *position);

/* Whether the refused action got as far as a secret of another. In a live case the players saw it happen. */
bool refusal_uncovers_a_secret(const Case *proposal, const Outcome *outcome, Viewer viewer);

#endif
