/* The powers that act in Spice Collection, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_COLLECTION_POWERS_H
#define MENTAT_RULES_PHASES_COLLECTION_POWERS_H

#include "rules/phases/collection/collection.h"

/* factions/ecaz/ecaz.c */
/* Divides the haul of a territory where both of them collected. */
void ecaz_divides_spice(Judgment *j, Territory territory, FactionSet collectors, Takings *haul);
/* Before and after a faction is paid for a stronghold; they concern only Ecaz, where it shares one. */
bool ecaz_income_is_stopped(Judgment *j, Faction faction, Territory stronghold);
void ecaz_explain_income(Judgment *j, Faction faction, Territory stronghold);

/* factions/ixians/ixians.c */
void explain_cyborg_harvest(Judgment *j, Faction faction, Group forces);

/* factions/richese/no_field.c */
void explain_no_field_harvest(Judgment *j, Group forces);

/* modules/discoveries/locations.c */
void cistern_income(Judgment *j, Collection *collection);
/* Orgiz steals before a pile is collected or after it, by ruling. With `together`, the haul of Ecaz is also
 * that of its ally. */
void orgiz_skims_ground(Judgment *j, Place place, Collection *collection);
void orgiz_robs_collectors(Judgment *j, Place place, bool together, Takings *taken, Collection *collection);

/* modules/discoveries/tokens.c */
void reveal_discoveries(Judgment *j, Collection *collection);

/* modules/homeworlds/effects.c */
void occupation_income(Judgment *j, Collection *collection);
/* These two follow all that is collected. */
void southern_hemisphere_tribute(Judgment *j, Collection *collection);
void giedi_prime_bonus(Judgment *j, Collection *collection);

/* modules/nexus/effects.c */
void sell_worthless_by_nexus_card(Judgment *j, Collection *collection);

#endif
