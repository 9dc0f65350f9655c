/* The Great Maker. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_GREAT_MAKER_H
#define MENTAT_RULES_MODULES_DISCOVERIES_GREAT_MAKER_H

#include "judge/judgment.h"

/* The vote on a Nexus and the ride from reserves, once the spice has blown. */
void great_maker_passes(Judgment *j);

#endif
