/* The Shrine lets its occupant play Karama and Truthtrance as each other. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_SHRINE_H
#define MENTAT_RULES_MODULES_DISCOVERIES_SHRINE_H

#include "judge/judgment.h"

bool occupies_shrine(const Judgment *j, Faction faction);

/* The step, or the refusal, for playing `card` as if it were `as`. */
void use_shrine(Judgment *j, Faction faction, Card card, Card as);

#endif
