/* The Fremen's power over sandworms. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_WORMS_H
#define MENTAT_RULES_FACTIONS_FREMEN_WORMS_H

#include "judge/judgment.h"

/* Whether the faction's forces are spared: the Fremen's, their ally's, or by the Fremen Nexus Card. */
bool survives_worm(Judgment *j, Faction faction, Territory territory);

/* Whether the Fremen put a later worm of a blow on the board. The first appeared in `first`. */
bool fremen_place_worm(Judgment *j);

/* Their special Karama, claimed by a choice on a spice blow. */
void fremen_summon_claimed(Judgment *j);

#endif
