/* The Guild's powers over shipments, and those who borrow them. */
#ifndef MENTAT_RULES_FACTIONS_GUILD_SHIPPING_H
#define MENTAT_RULES_FACTIONS_GUILD_SHIPPING_H

#include "rules/phases/movement/shipment.h"

/* The rule under which the shipper could make a shipment of the Guild's kinds; NO_RULE if none. */
Rule guild_licence(Judgment *j, const Shipment *shipment);
void require_guild_licence(Judgment *j, Shipment *shipment);
void use_guild_licence(Judgment *j, const Shipment *shipment);

/* The rule that would halve the price; and the one that does, once a Karama has had its chance. */
Rule guild_rate(Judgment *j, const Shipment *shipment);
Rule use_guild_rate(Judgment *j, const Shipment *shipment);

/* Exceptions to the one shipment a turn. */
bool guild_may_ship_again(const Judgment *j, const Shipment *shipment);
bool may_ship_after_stop(Judgment *j, const Shipment *shipment);

/* Its special Karama power, which prevents the shipment. */
void guild_stops_shipment(Judgment *j, const Shipment *shipment);

/* Pays the shipper's share and its ally's to whoever is owed them. */
void hand_over_fare(Judgment *j, const Shipment *shipment, int own_share, int ally_share);

#endif
