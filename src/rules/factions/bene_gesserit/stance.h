/* Advisors and fighters, and the ways of turning from one to the other. */
#ifndef MENTAT_RULES_FACTIONS_BENE_GESSERIT_STANCE_H
#define MENTAT_RULES_FACTIONS_BENE_GESSERIT_STANCE_H

#include "judge/judgment.h"

/* NO_STANCE where they have no forces. */
Stance stance_in(const Judgment *j, Territory territory);

/* The side that moving forces show when they land. `wanted` is the action's `as`, if any. Checks the choice.
 */
Stance landing_stance(Judgment *j, Stance leaving, Territory to, Stance wanted);

/* Gives a Karama its chance against a stance that was chosen, and gives the one that stands. */
Stance confirm_stance(Judgment *j, Stance leaving, Stance landing, Territory to);

/* Says why a group that has landed shows the side that it does. `joined` is that of those already there. */
void explain_stance(Judgment *j, Stance leaving, Stance landing, Stance joined, Territory to);

/* The side that a paid shipment lands with. Checks it against an action that has named advisors. */
Stance shipped_stance(Judgment *j, Territory to, bool names_advisors);

void lone_advisors_become_fighters(Judgment *j);

#endif
