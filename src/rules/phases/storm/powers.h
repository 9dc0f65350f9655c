/* The powers that act in the Storm phase, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_STORM_POWERS_H
#define MENTAT_RULES_PHASES_STORM_POWERS_H

#include "judge/judgment.h"

/* factions/choam/worthless.c */
/* The territory in which CHOAM's forces are safe from this storm, if it plays the card. */
Territory jubba_cloak_claimed(Judgment *j,
                              const List *caught); /* a live game offers it for those territories */

/* factions/fremen/storm.c */
/* After a storm: the old Storm Card goes back, and the next is drawn if the case or the seed says what it is.
 */
void fremen_foresee_storm(Judgment *j);
/* The losses of the Fremen whom the storm catches in these places, all of one territory. Advanced game only.
 */
void fremen_weather_storm(Judgment *j, const List *places);

/* factions/ixians/mobile_stronghold.c */
/* As the first Storm phase ends, if the Ixians inside it are still off the map. */
void place_mobile_stronghold_if_due(Judgment *j);
/* For a place that the storm has struck. */
void explain_stronghold_in_storm(Judgment *j, Place place);

/* cards/storm_cards.c */
/* Whether someone plays it; if so, gives the distance chosen. */
bool weather_control_claimed(Judgment *j, int *distance);
void family_atomics_claimed(Judgment *j, int distance);

/* modules/discoveries/locations.c */
/* The chance ends when the storm or the Hidden Mobile Stronghold moves. */
void close_first_entry(Judgment *j);
/* The storm's distance once those inside have had their say. */
int testing_station_adjusts(Judgment *j, int distance);
/* Explains that those inside have no say against Weather Control. */
void testing_station_is_overruled(Judgment *j);

/* modules/tech_tokens.c */
/* After the first storm, the tokens that nobody started with. */
void deal_tech_tokens(Judgment *j);

/* variant/tokens.c */
/* Whether the storm has taken the Atreides tokens, and left in `places` Fremen who have their own rule. */
bool fremen_outlast_atreides(Judgment *j, Faction faction, List *places);

#endif
