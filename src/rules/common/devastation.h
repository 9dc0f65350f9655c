/* Losses to a storm, a worm or a blast. `cause` names it, as in "the storm". */
#ifndef MENTAT_RULES_COMMON_DEVASTATION_H
#define MENTAT_RULES_COMMON_DEVASTATION_H

#include "judge/judgment.h"

/* All that the faction has in the place, if anything; a No-Field is revealed first. */
void destroy_forces(Judgment *j, Faction faction, Place place, Rule rule, const char *cause);
void destroy_forces_in(Judgment *j, Faction faction, Territory territory, Rule rule, const char *cause);
void destroy_spice_in(Judgment *j, Territory territory, Rule rule);

/* Says that those inside a Discovery location or the Hidden Mobile Stronghold at this place are safe. */
void explain_safe_within(Judgment *j, Place place, const char *cause);

#endif
