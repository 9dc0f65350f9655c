/* The Fremen's free revivals: all that they may have, and a gift to their ally. */
#ifndef MENTAT_RULES_FACTIONS_FREMEN_REVIVAL_H
#define MENTAT_RULES_FACTIONS_FREMEN_REVIVAL_H

#include "rules/phases/revival/revival.h"

/* False only for the Fremen in a game without the Tleilaxu. */
bool fremen_may_buy(const Judgment *j, Faction faction);

/* The rule by which the faction has the Fremen's rate in place of its own; NO_RULE if it has not. */
Rule rule_granting_free_revivals(const Judgment *j, Faction faction);

void fremen_grant_free_revivals(Judgment *j, const Revival *revival);
void karama_on_fremen_grant(Judgment *j, const Revival *revival);

#endif
