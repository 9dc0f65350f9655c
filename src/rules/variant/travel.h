/* Where Dune for Three joins the ordinary shipment, move and ride. Each guards itself. */
#ifndef MENTAT_RULES_VARIANT_TRAVEL_H
#define MENTAT_RULES_VARIANT_TRAVEL_H

#include "rules/phases/movement/move.h"
#include "rules/variant/variant.h"

/* Fills in which of the forces that set out are Atreides tokens: unless the side has said, the fewest. */
void name_atreides_tokens(Judgment *j, Faction faction, Departure *departure);
int atreides_among(const Departure *departure);

/* Asks once the move is known to be possible. True if the range must be checked again. */
bool ask_which_tokens_leave(Judgment *j, Departure *departure, bool at_fremen_pace);
void variant_range(Judgment *j, const Move *move, Range *range);

/* Under one reading the second move must leave alone the forces that made the first. */
void check_second_move(Judgment *j, const Move *move);

/* Just after the forces land, where `had` stood before them. */
void variant_arrival(Judgment *j, Faction faction, const Departure *departure, Place to, Group had);

#endif
