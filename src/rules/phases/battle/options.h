/* What a faction could put in a Battle Plan. These record no step and change nothing. */
#ifndef MENTAT_RULES_PHASES_BATTLE_OPTIONS_H
#define MENTAT_RULES_PHASES_BATTLE_OPTIONS_H

#include "judge/judgment.h"

enum { MOST_DIAL_HALVES = 104, MOST_SUPPORT = 40 };

/* Bit S of `spice[D]` is set if a dial of D halves can be made with exactly S spice that the faction can pay.
 */
typedef struct Dials {
    uint64_t spice[MOST_DIAL_HALVES + 1];
} Dials;

static inline bool can_dial(const Dials *dials, int halves, int spice)
{
    return (dials->spice[halves] >> spice & 1) != 0;
}

/*
 * Empty if the two have no battle there. Beside Ecaz these are the ally's forces, whichever of them fights.
 * Where the storm splits both, a sector in `in` says which battle is meant.
 */
Dials possible_dials(Judgment *j, Faction faction, Faction opponent, Place in);

/* The leader discs that it could play there. */
List available_leaders(const Judgment *j, Faction faction, Territory territory);

#endif
