/* Shipping and moving under a No-Field. */
#ifndef MENTAT_RULES_FACTIONS_RICHESE_NO_FIELD_SHIPMENT_H
#define MENTAT_RULES_FACTIONS_RICHESE_NO_FIELD_SHIPMENT_H

#include "rules/phases/movement/shipment.h"

/* For Richese's ally, this puts the forces that the token stands for in the token's place. */
void check_no_field_shipment(Judgment *j, Shipment *shipment);
void use_no_field(Judgment *j, const Shipment *shipment);
void no_field_landed(Judgment *j, const Shipment *shipment);
void check_no_field_may_move(Judgment *j, Group forces);

/* One reading of the Richese Nexus Card: a cheap shipment with no token. */
void five_for_one(Judgment *j, Shipment *shipment);

#endif
