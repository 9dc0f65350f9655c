/* Bringing back a dead Kwisatz Haderach. */
#ifndef MENTAT_RULES_FACTIONS_ATREIDES_KWISATZ_REVIVAL_H
#define MENTAT_RULES_FACTIONS_ATREIDES_KWISATZ_REVIVAL_H

#include "judge/judgment.h"

enum { KWISATZ_HADERACH_PRICE = 2 };

bool require_dead_kwisatz_haderach(Judgment *j, Faction by);
void return_kwisatz_haderach(Judgment *j, const Say *why);

#endif
