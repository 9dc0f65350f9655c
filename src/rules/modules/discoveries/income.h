/* The Cistern and the Orgiz Processing Station. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_INCOME_H
#define MENTAT_RULES_MODULES_DISCOVERIES_INCOME_H

#include "rules/phases/collection/collection.h"

void cistern_income(Judgment *j, Collection *collection);

/* Orgiz steals before a pile is collected or after it, by ruling. With `together`, the haul of Ecaz is also
 * that of its ally. */
void orgiz_skims_ground(Judgment *j, Place place, Collection *collection);
void orgiz_robs_collectors(Judgment *j, Place place, bool together, Takings *taken, Collection *collection);

#endif
