/* What a Spice Collection keeps count of while it lasts. */
#ifndef MENTAT_RULES_PHASES_COLLECTION_COLLECTION_H
#define MENTAT_RULES_PHASES_COLLECTION_COLLECTION_H

#include "judge/judgment.h"

typedef struct Takings {
    int spice[FACTION_COUNT];
} Takings;

typedef struct Collection {
    Takings total;
    FactionSet from_desert, from_homeworld;
} Collection;

/* Pays a faction from the Bank, as spice that it has collected. */
void collect_income(Judgment *j, Collection *collection, Faction faction, int amount, const Say *why);

/* The spice on the ground, wherever forces can reach it. */
void harvest(Judgment *j, Collection *collection);

/* Whether an occupant has the income or the rate that a stronghold gives. An enemy there puts that in doubt.
 */
bool enjoys_stronghold(Judgment *j, Faction faction, Territory stronghold, Rule benefit);

#endif
