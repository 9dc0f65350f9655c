/* How the Fremen arrive and move. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_MOVEMENT_H
#define MENTAT_RULES_FACTIONS_FREMEN_MOVEMENT_H

#include "rules/phases/movement/move.h"
#include "rules/phases/movement/shipment.h"

/* Gives whether this is Fremen reserves coming onto the board, and if so settles under which rule they may.
 */
bool fremen_licence(Judgment *j, Shipment *shipment);
bool fremen_brave_storm(Judgment *j, const Shipment *shipment);
void fremen_landed(Judgment *j, const Shipment *shipment);

void fremen_range(Judgment *j, const Move *move, Range *range);

/* A Nexus Card may prevent a move that relies on `rule`. */
void fremen_range_betrayed(Judgment *j, Rule rule);

#endif
