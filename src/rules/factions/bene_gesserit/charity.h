/* The Bene Gesserit's Charity in the Advanced game. */
#ifndef MENTAT_RULES_FACTIONS_BENE_GESSERIT_CHARITY_H
#define MENTAT_RULES_FACTIONS_BENE_GESSERIT_CHARITY_H

#include "judge/judgment.h"

/* Whether this claim is paid in full, however much the claimant holds. */
bool charity_is_unconditional(Judgment *j, Faction claimant);

#endif
