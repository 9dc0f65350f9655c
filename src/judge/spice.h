/* The primitives that move spice. Where a faction's spice is unknown they keep the difference. */
#ifndef MENTAT_JUDGE_SPICE_H
#define MENTAT_JUDGE_SPICE_H

#include "judge/judgment.h"

#define BANK NO_FACTION

/* Unknown spice is assumed to be enough. */
bool can_afford(Judgment *j, Faction faction, int amount);
bool require_spice(Judgment *j, Faction faction, int amount, Rule rule);

/* The exact amount, for a rule that cannot do without it. Asks the table if it is unknown. */
int spice_of(Judgment *j, Faction faction);

/* Either side may be the BANK. A payment of 0 is no step unless `why` has its own words. */
void pay(Judgment *j, Faction from, Faction to, int amount, const Say *why);
void pay_in_front_of_shield(Judgment *j, Faction from, Faction to, int amount, const Say *why);

typedef enum ShieldSide { BEHIND_SHIELD, IN_FRONT_OF_SHIELD } ShieldSide;

/* For spice that is known to lie there, so that nothing is checked or assumed. */
void return_to_bank(Judgment *j, Faction from, ShieldSide side, int amount, const Say *why);

void place_spice(Judgment *j, Place place, int amount, const Say *why);
void take_spice(Judgment *j, Place place, Faction to, int amount, const Say *why);

#endif
