/* Leader skills in shipment and movement. */
#ifndef MENTAT_RULES_MODULES_SKILLS_MOVEMENT_H
#define MENTAT_RULES_MODULES_SKILLS_MOVEMENT_H

#include "rules/phases/movement/move.h"
#include "rules/phases/movement/shipment.h"

bool smuggler_applies(Judgment *j, const Shipment *shipment);

/* Takes the free force off the price, and gives whether there was one. */
bool smuggler_adds_one(Judgment *j, Shipment *shipment);

/* Whether a Planetologist may draw this move's forces from two territories. */
bool planetologist_joins(Judgment *j, const Move *move);
void planetologist_range(Judgment *j, const Move *move, int needed, Range *range);

void skills_after_move(Judgment *j, const Move *move);

/* For forces that arrive with no route: by worm, or by the Fremen Ambassador. */
void sandmaster_at_destination(Judgment *j, Faction faction, Territory territory);

#endif
