/*
 * The state of a Homeworld: who is on it, which side its card shows, and who occupies it. All of it follows
 * the forces as they stand, so it is right in mid-action too.
 */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_STATE_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_STATE_H

#include "judge/judgment.h"

#define EACH_HOMEWORLD(world) \
    for (Territory world = next_homeworld(0); world; (world) = next_homeworld(world))
Territory next_homeworld(int after);

/* The figures printed on its card. */
const HomeworldInfo *homeworld_card(Territory world);

/* Kaitain for the Emperor. */
Territory homeworld_of(Faction faction);

/* False without the module or the native faction, and for Salusa Secundus in the Basic game. */
bool homeworld_in_play(const Judgment *j, Territory world);

/* Whether its High effect applies, and whether its Low penalty does. Neither if it is not in play. */
bool homeworld_is_high(Judgment *j, Territory world);
bool homeworld_is_low(Judgment *j, Territory world);
bool has_low_bonuses(Judgment *j, Faction faction);
Faction occupier_of(Judgment *j, Territory world);

/* The native faction's reserves that are on this world. */
Group natives_on(Judgment *j, Territory world);

/* Moves reserves to one of the Emperor's worlds from the other. */
void shift_emperor_reserves(Judgment *j, Territory to, Group forces, const Say *why);

/* Call before the reserves on this world ship or die. It matters only to the Emperor's two worlds. */
void natives_leave(Judgment *j, Territory world, Group forces);

/* After the natives have lost a battle there and all losses are taken. */
void homeworld_conquered(Judgment *j, Territory world, Faction winner);

/* Pays the Occupier, who may hand part of it to its ally. `from` may be the Bank. */
void pay_occupier(Judgment *j, Territory world, Faction from, int amount, const Say *why);

/* Writes each change of side or of Occupier into the position. */
void settle_homeworlds(Judgment *j);
void homeworlds_at_turn_end(Judgment *j);

#endif
