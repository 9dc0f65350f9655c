/* What the files of the Homeworlds share with one another. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_PARTS_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_PARTS_H

#include "judge/judgment.h"

/* state.c */
/* Moves reserves to one of the Emperor's worlds from the other. */
void shift_emperor_reserves(Judgment *j, Territory to, Group forces, const Say *why);

#endif
