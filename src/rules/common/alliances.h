/* Making and ending alliances, whether at a Nexus or through an advantage. */
#ifndef MENTAT_RULES_COMMON_ALLIANCES_H
#define MENTAT_RULES_COMMON_ALLIANCES_H

#include "judge/judgment.h"

/* False while either has forces on a Homeworld of the other, which is homeworld.alliance. */
bool may_ally(Judgment *j, Faction a, Faction b);
void require_may_ally(Judgment *j, Faction a, Faction b);

/* For a faction that has just gained an ally. */
void give_up_nexus_card(Judgment *j, Faction faction);

/* Ends any alliance that either is in first, and sees to all that follows from the new one. */
void form_alliance(Judgment *j, Faction a, Faction b, const Say *why);

/* Does nothing if the faction has no ally. */
void end_alliance(Judgment *j, Faction faction, const Say *why);

/* The faction and any allies. */
FactionSet side_of(const Judgment *j, Faction faction);

/* Whether it has forces on a Homeworld of the other. */
bool invades(const Judgment *j, Faction invader, Faction native);

#endif
