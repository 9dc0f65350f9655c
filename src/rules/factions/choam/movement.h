/* Baliset and Kulon in CHOAM's hands. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_MOVEMENT_H
#define MENTAT_RULES_FACTIONS_CHOAM_MOVEMENT_H

#include "rules/phases/movement/move.h"

void check_not_closed(Judgment *j, const Move *move);

/* CHOAM's answer to a declared move, which prevents it. */
void baliset_stops(Judgment *j, const Move *move);

void kulon_range(const Judgment *j, const Move *move, int needed, Range *range);

#endif
