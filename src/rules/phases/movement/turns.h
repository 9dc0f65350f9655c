/* Whose turn it is to ship and move. Unless the position says, it goes unchecked. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_TURNS_H
#define MENTAT_RULES_PHASES_MOVEMENT_TURNS_H

#include "judge/judgment.h"

/* Notes a violation if the faction may not act now. */
void check_turn(Judgment *j, Faction faction);

/* Once the action is known to be legal: plays whatever lets the faction act out of storm order. */
void take_turn(Judgment *j, Faction faction);

bool has_begun_turn(const Judgment *j, Faction faction);
/* The first in storm order that has not finished, apart from `skipped`; none unless the order tells. */
Faction next_to_ship(const Judgment *j, FactionSet skipped);
/* Whether the position says who is acting or has finished, and the order is being checked. */
bool turns_are_tracked(const Judgment *j);
/* None unless they are. */
Faction whose_turn_to_ship(const Judgment *j);

#endif
