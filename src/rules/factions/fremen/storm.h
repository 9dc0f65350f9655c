/* The Fremen in the storm. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_STORM_H
#define MENTAT_RULES_FACTIONS_FREMEN_STORM_H

#include "judge/judgment.h"

/* The losses of the Fremen whom the storm catches in these places, all of one territory. Advanced game only.
 */
void fremen_weather_storm(Judgment *j, const List *places);

/* The losses of reserves that have just landed in a place under the storm. May prevent the action. */
void fremen_arrive_in_storm(Judgment *j, Place place, Group arriving);

#endif
