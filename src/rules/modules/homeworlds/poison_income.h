/* High Ecaz is paid for every poison weapon that is discarded. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_POISON_INCOME_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_POISON_INCOME_H

#include "judge/judgment.h"

/* Once the card is discarded. Chemistry is poison only if it was played `as_weapon`. */
void ecaz_poison_income(Judgment *j, Card discarded, bool as_weapon);

#endif
