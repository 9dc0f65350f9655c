/* What Homeworlds pay in Spice Collection. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_INCOME_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_INCOME_H

#include "rules/phases/collection/collection.h"

void occupation_income(Judgment *j, Collection *collection);

/* These two follow all that is collected. */
void southern_hemisphere_tribute(Judgment *j, Collection *collection);
void giedi_prime_bonus(Judgment *j, Collection *collection);

#endif
