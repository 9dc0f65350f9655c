/* The Secret Allies that revive: the Emperor, Fremen and Tleilaxu Nexus Cards. */
#ifndef MENTAT_RULES_MODULES_NEXUS_REVIVAL_ALLIES_H
#define MENTAT_RULES_MODULES_NEXUS_REVIVAL_ALLIES_H

#include "rules/phases/revival/revival.h"

/* Plays the card, if one is claimed, and sets apart the forces that it revives. */
void play_revival_secret_ally(Judgment *j, Revival *revival);

int secret_ally_cost(const Revival *revival);
void revive_secret_ally_forces(Judgment *j, const Revival *revival);

void check_secret_ally_leader(Judgment *j, Revival *revival);
void revive_secret_ally_leader(Judgment *j, const Revival *revival);

#endif
