/* The Spice Banker's standing skill: once a phase, it earns from another faction's large payment to the Bank.
 */
#ifndef MENTAT_RULES_MODULES_SKILLS_SPICE_BANKER_H
#define MENTAT_RULES_MODULES_SKILLS_SPICE_BANKER_H

#include "judge/judgment.h"

/* Call it straight after a payment. Nothing happens unless `to` is the Bank. */
void spice_banker_earns(Judgment *j, Faction from, Faction to, int amount);

#endif
