/* Shipping to, from and between Homeworlds. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_SHIPPING_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_SHIPPING_H

#include "rules/phases/movement/shipment.h"

/* Gives whether a foreign Homeworld is at either end, and if so checks the shipment and settles its rule. */
bool homeworld_licence(Judgment *j, Shipment *shipment);

/* Before reserves are shipped: notes which of the Emperor's worlds they leave. */
void leave_homeworld(Judgment *j, const Shipment *shipment);

/* Gives whether a move names a Homeworld, and if so judges it. */
bool homeworld_move(Judgment *j, const Terms *terms);

#endif
