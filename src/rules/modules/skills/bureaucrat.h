/* The Bureaucrat's standing skill: once a phase, part of a large payment between others goes to the Bank. */
#ifndef MENTAT_RULES_MODULES_SKILLS_BUREAUCRAT_H
#define MENTAT_RULES_MODULES_SKILLS_BUREAUCRAT_H

#include "judge/judgment.h"

/* Call it straight after one faction has paid another. */
void bureaucrat_diverts(Judgment *j, Faction from, Faction to, int amount);

/* The same for a bribe, which lies in front of the receiver's shield. */
void bureaucrat_diverts_bribe(Judgment *j, Faction from, Faction to, int amount);

#endif
