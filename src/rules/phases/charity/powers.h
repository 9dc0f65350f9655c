/* The powers that act in CHOAM Charity, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_CHARITY_POWERS_H
#define MENTAT_RULES_PHASES_CHARITY_POWERS_H

#include "judge/judgment.h"

/* factions/bene_gesserit/bene_gesserit.c */
/* Whether this claim is paid in full, however much the claimant holds. */
bool charity_is_unconditional(Judgment *j, Faction claimant);

/* factions/choam/choam.c */
/* As the Charity phase begins. */
/* Gives whether it was paid. */
bool choam_income(Judgment *j);
/* Pays as much of a claim as falls to CHOAM, and gives that amount. Lowers `due` by what goes unpaid. */
int choam_pays_charity(Judgment *j, Faction claimant, int *due);
/* Each is a violation while the token forbids it. */
void require_charity_is_paid(Judgment *j);
/* A Charity payment of this usual size, as the token changes it. */
int inflated(Judgment *j, int usual);

#endif
