/* Allies who find themselves in one territory. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_ALLIES_H
#define MENTAT_RULES_PHASES_MOVEMENT_ALLIES_H

#include "judge/judgment.h"

/* Whether a move may end beside the ally because Hajr can take the forces on. */
bool may_stop_over(Judgment *j, Faction faction, Territory territory);

/* After forces land: if their ally is there, they must leave again. `had` is what was there before them. */
void note_visit(Judgment *j, Faction faction, Territory territory, Group had, Rule rule);

/* As a faction finishes its turn: what it loses for still being with its ally. */
void part_from_ally(Judgment *j, Faction faction);

#endif
