/* The optional alliances of three or more, of which only joining, leaving and victory are judged. */
#ifndef MENTAT_RULES_COMMON_LARGE_ALLIANCES_H
#define MENTAT_RULES_COMMON_LARGE_ALLIANCES_H

#include "judge/judgment.h"

/* Ends the case with an error if such an alliance exists and this action cannot be judged beside it. */
void check_large_alliances(Judgment *j, ActionKind kind);

/* Each gives false, having done nothing, if no more than two factions are concerned. */
bool joins_large_alliance(Judgment *j, Faction by, Faction with);
bool leaves_large_alliance(Judgment *j, Faction by, Faction with);

#endif
