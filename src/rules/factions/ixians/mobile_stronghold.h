/* Placing and moving the Hidden Mobile Stronghold. */
#ifndef MENTAT_RULES_FACTIONS_IXIANS_MOBILE_STRONGHOLD_H
#define MENTAT_RULES_FACTIONS_IXIANS_MOBILE_STRONGHOLD_H

#include "judge/judgment.h"

/* As the first Storm phase ends, if the Ixians inside it are still off the map. */
void place_mobile_stronghold_if_due(Judgment *j);

#endif
