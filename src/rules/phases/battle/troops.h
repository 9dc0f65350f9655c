/* A faction's forces in a battle, which may lie in several sectors or be a Homeworld's natives. */
#ifndef MENTAT_RULES_PHASES_BATTLE_TROOPS_H
#define MENTAT_RULES_PHASES_BATTLE_TROOPS_H

#include "rules/phases/battle/battle.h"

Group troops_of(Judgment *j, const Battle *battle, Faction faction);

/* The first place in the battle where it has forces; none if it has none. */
Place foothold_of(Judgment *j, const Battle *battle, Faction faction);

/* Each asks for the sectors where there is a choice. `why` must have its own words. */
void kill_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, const Say *why);
void move_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, Place to, const Say *why);

/* Offers each mix of `count` of these forces as an answer's `forces`, those with most ordinary forces first.
 */
void offer_mixes(Ask *q, Group forces, int count);

/* The first of those mixes. */
Group ordinary_first(Group forces, int count);

#endif
