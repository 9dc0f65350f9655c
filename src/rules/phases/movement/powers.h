/* The powers that act in Shipment and Movement, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_POWERS_H
#define MENTAT_RULES_PHASES_MOVEMENT_POWERS_H

#include "rules/phases/movement/move.h"
#include "rules/phases/movement/shipment.h"

/* factions/atreides.c */
/* As Shipment and Movement begins. */
void atreides_foresee_spice(Judgment *j);

void kulon_range(Judgment *j, const Move *move, int needed, Range *range);

/* factions/ecaz/vidal.c */
/* As the Shipment and Movement phase ends. */
void moritani_gains_vidal(Judgment *j);

/* modules/discoveries/great_maker.c */
void ride_great_maker_late(Judgment *j, const Terms *terms);

/* factions/fremen/worms.c */
/* Sets the clock for a ride from there, since a summoned worm has moments of its own. */
void time_ride(Judgment *j, Territory from);

/* factions/fremen/fremen.c */
/* Gives whether this is Fremen reserves coming onto the board, and if so settles under which rule they may.
 */
bool fremen_licence(Judgment *j, Shipment *shipment);
void fremen_landed(Judgment *j, const Shipment *shipment);
void fremen_range(Judgment *j, const Move *move, Range *range);
/* Whether the case claims the Nexus Card that takes that range away. */
bool fremen_betrayal_is_claimed(const Judgment *j, const Move *move);
/* Plays it, which prevents a move that relies on the range. */
void fremen_range_betrayed(Judgment *j, const Move *move, bool relied_on);

/* factions/guild.c */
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
/* What its special Karama power leaves of a faction's turn: a cross-shipment, under one reading. */
void ship_after_stop(Judgment *j, Faction by);
_Noreturn void lose_shipment_to_guild(Judgment *j, const Shipment *shipment);
/* Pays the shipper's share and its ally's to whoever is owed them. */
void hand_over_fare(Judgment *j, const Shipment *shipment, int own_share, int ally_share);
bool guild_changes_order(Judgment *j, Faction faction, Faction due);
/* Plays the advantage, if `faction` acts while it is the turn of `due`. */
void guild_chooses_turn(Judgment *j, Faction faction, Faction due);

/* factions/ixians/ixians.c */
void ixian_range(const Move *move, Range *range);

/* factions/richese/no_field.c */
/* For Richese's ally, this puts the forces that the token stands for in the token's place. */
void check_no_field_shipment(Judgment *j, Shipment *shipment);
void use_no_field(Judgment *j, const Shipment *shipment);
void no_field_landed(Judgment *j, const Shipment *shipment);
/* One reading of the Richese Nexus Card: a cheap shipment with no token. */
void five_for_one(Judgment *j, Shipment *shipment);
/* Whether the Fremen play that card, and it takes their reserves anywhere. */
bool five_for_one_carries_fremen(Judgment *j);

/* cards/extra_moves.c */
bool has_move_left(Judgment *j, Faction faction);
void check_move_left(Judgment *j, Faction faction);
/* The Ornithopter card's second move belongs to a second group. */
void check_fresh_group(Judgment *j, const Move *move);
void count_move(Judgment *j, Faction faction, Territory to, Group forces);
/* Whether the Ornithopter card can still carry a group up to 3 territories. */
bool may_fly_far(const TurnFacts *turn);

/* modules/discoveries/tokens.c */
bool ornithopter_token_is_claimed(const Judgment *j, Faction faction);
void use_ornithopter_token(Judgment *j, const Move *move);

/* modules/homeworlds/shipping.c */
/* Gives whether a foreign Homeworld is at either end, and if so checks the shipment and settles its rule. */
bool homeworld_licence(Judgment *j, Shipment *shipment);
/* Gives whether this is the Emperor's move between its two worlds, and if so judges it. */
bool emperor_changes_world(Judgment *j, const Terms *terms);

/* modules/skills/skills.c */
bool smuggler_applies(Judgment *j, const Shipment *shipment);
/* Takes the free force off the price. */
void smuggler_adds_one(Judgment *j, Shipment *shipment);
/* Whether a Planetologist may draw these forces from two territories. */
bool planetologist_joins(Judgment *j, Faction faction, const Departure *from);
void planetologist_range(Judgment *j, const Move *move, int needed, Range *range);
void explain_smuggling(Judgment *j, const Shipment *shipment);

/* variant/mixed_group.c */
/* Fills in which of the forces that set out are Atreides tokens: unless the side has said, the fewest. */
void name_atreides_tokens(Judgment *j, Faction faction, Departure *departure);
/* Asks once the move is known to be possible. True if the range must be checked again. */
bool ask_which_tokens_leave(Judgment *j, Departure *departure, bool at_fremen_pace);

/* variant/travel.c */
void variant_range(Judgment *j, const Move *move, Range *range);
/* Under one reading the second move must leave alone the forces that made the first. */
void check_second_move(Judgment *j, const Move *move);
/* Just after the forces land, where `had` stood before them. */
void variant_arrival(Judgment *j, Faction faction, const Departure *departure, Place to, Group had);

#endif
