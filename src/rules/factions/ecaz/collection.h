/* Ecaz and its ally in Spice Collection. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_COLLECTION_H
#define MENTAT_RULES_FACTIONS_ECAZ_COLLECTION_H

#include "rules/phases/collection/collection.h"

/* Divides the haul of a territory where both of them collected. */
void ecaz_divides_spice(Judgment *j, Territory territory, FactionSet collectors, Takings *haul);

/* Before and after a faction is paid for a stronghold; they concern only Ecaz, where it shares one. */
bool ecaz_income_is_stopped(Judgment *j, Faction faction, Territory stronghold);
void ecaz_explain_income(Judgment *j, Faction faction, Territory stronghold);

#endif
