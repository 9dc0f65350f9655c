/* The revival of a leader, or of the Kwisatz Haderach, in the Revival phase. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_LEADER_H
#define MENTAT_RULES_PHASES_REVIVAL_LEADER_H

#include "rules/phases/revival/revival.h"

/* Finds the rule under which it may come back and its price, or notes why it may not. */
void check_leader_revival(Judgment *j, Revival *revival);

/* After the discount, which an agreed price and a ghola's do not get. */
bool leader_is_discountable(const Revival *revival);
int leader_cost(Judgment *j, const Revival *revival);

void revive_declared_leader(Judgment *j, const Revival *revival);

#endif
