/* A pending case as one viewer knows it, which is all that may be explored for that viewer. */
#ifndef MENTAT_ANALYSIS_EXPLORE_VIEW_H
#define MENTAT_ANALYSIS_EXPLORE_VIEW_H

#include "analysis/draft.h"
#include "analysis/view.h"

/*
 * Begins the draft with the open action alone, in the position before it, without the secrets and without the
 * answers that others have given ahead of time. Returns that action's index. A case in which the viewer sees
 * no open question is copied whole.
 */
size_t draft_as_seen(Draft *draft, const Case *proposal, Viewer viewer);

#endif
