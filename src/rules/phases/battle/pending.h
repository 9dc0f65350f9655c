/* The battles that are still to be fought. None of this depends on the phase. */
#ifndef MENTAT_RULES_PHASES_BATTLE_PENDING_H
#define MENTAT_RULES_PHASES_BATTLE_PENDING_H

#include "judge/judgment.h"

/* Where forces stand in their territory: the storm may cover them, or cut the territory in two. */
typedef enum Front { FRONT_IN_STORM, FRONT_BEHIND_STORM, FRONT_CLEAR } Front;

Front front_of(Judgment *j, Place place);

/* The factions with fighting forces on that front, a Homeworld's natives included. */
FactionSet fighters_on(Judgment *j, Territory territory, Front front);

/* The factions that this one must still fight there. Ecaz and its ally are both named. */
FactionSet opponents_in(Judgment *j, Faction faction, Territory territory);

/* The factions with a battle still to fight in the territory, and those with one anywhere. */
FactionSet combatants_in(Judgment *j, Territory territory);
FactionSet combatants(Judgment *j);

#endif
