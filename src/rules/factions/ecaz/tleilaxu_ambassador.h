/* The Tleilaxu Ambassador's effect: a free revival, asked of the beneficiary as `WHO.revive`. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_TLEILAXU_AMBASSADOR_H
#define MENTAT_RULES_FACTIONS_ECAZ_TLEILAXU_AMBASSADOR_H

#include "judge/judgment.h"

void tleilaxu_ambassador(Judgment *j, Faction beneficiary);

#endif
