/* CHOAM's income, out of which it pays everyone's Charity. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_CHARITY_H
#define MENTAT_RULES_FACTIONS_CHOAM_CHARITY_H

#include "judge/judgment.h"

/* As the Charity phase begins. */
void choam_income(Judgment *j);

/* Pays as much of a claim as falls to CHOAM, and gives that amount. */
int choam_pays_charity(Judgment *j, Faction claimant, int amount);

#endif
