/* Who may stand where. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_ACCESS_H
#define MENTAT_RULES_PHASES_MOVEMENT_ACCESS_H

#include "judge/judgment.h"

/* Whether a territory is open to a faction. */

/* Whether the two are Ecaz and its ally, who share territories and count as one faction there. */
bool co_occupy(const Judgment *j, Faction a, Faction b);

/* Whether it is a stronghold in which two other factions leave no place for this one's fighters. */
bool is_full(const Judgment *j, Faction faction, Territory territory);

/* Whether the faction's ally is there, and the two may not stay together. */
bool meets_ally(const Judgment *j, Faction faction, Territory territory);

/* Cites the rules that let the faction in where it would otherwise be shut out. Call it before landing. */
void explain_access(Judgment *j, Faction faction, Territory territory);

/* Allies who find themselves in one territory. */

/* Whether a move may end beside the ally because Hajr can take the forces on. */
bool may_stop_over(Judgment *j, Faction faction, Territory territory);

/* After forces land: if their ally is there, they must leave again. `had` is what was there before them. */
void note_visit(Judgment *j, Faction faction, Territory territory, Group had, Rule rule);

/* As a faction finishes its turn: what it loses for still being with its ally. */
void part_from_ally(Judgment *j, Faction faction);

#endif
