/* What the files of CHOAM share with one another. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_PARTS_H
#define MENTAT_RULES_FACTIONS_CHOAM_PARTS_H

#include "judge/judgment.h"

/* worthless.c */
/* A violation if an earlier Karama of this phase reaches the card; `stopped` are those that it was aimed at.
 */
void require_beyond_karama(Judgment *j, Card card, const List *stopped, Rule use);

#endif
