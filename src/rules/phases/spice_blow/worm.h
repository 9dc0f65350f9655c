/* A sandworm on the board. */
#ifndef MENTAT_RULES_PHASES_SPICE_BLOW_WORM_H
#define MENTAT_RULES_PHASES_SPICE_BLOW_WORM_H

#include "judge/judgment.h"

/* It devours what it can in the territory. `rule` is what brought it. */
void worm_devours(Judgment *j, Territory territory, Rule rule);

/* The same for a worm that the Fremen may then ride. */
void worm_appears(Judgment *j, Territory territory, Rule rule);

/* Notes one more ride from the territory, if Fremen are there. */
void offer_ride(Judgment *j, Territory territory);

/* Whether a waiting Sandtrout stops this worm; it is then discarded onto the pile. */
bool sandtrout_stops_worm(Judgment *j, SpicePile pile);

#endif
