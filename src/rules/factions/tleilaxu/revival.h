/* The Tleilaxu's hold on everyone's revivals: limits, prices, income and their special Karama power. */
#ifndef MENTAT_RULES_FACTIONS_TLEILAXU_REVIVAL_H
#define MENTAT_RULES_FACTIONS_TLEILAXU_REVIVAL_H

#include "rules/phases/revival/revival.h"

/* One Karama ends both their own unlimited revival and every limit that they raised. */
bool tleilaxu_limits_cancelled(const Judgment *j);
void karama_on_revival_limits(Judgment *j, const Revival *revival);

/* The rule by which the faction may revive 5 forces; NO_RULE if it may not. */
Rule rule_raising_limit(Judgment *j, Faction faction);
void tleilaxu_raise_limit(Judgment *j, const Revival *revival);

/* The advantage that halves the faction's prices, or NO_RULE; a Karama on it; and the step that shows it. */
Rule discount_for(Judgment *j, Faction faction);
void karama_on_discount(Judgment *j, Revival *revival);
void explain_discount(Judgment *j, const Revival *revival, int full_price);

/* For a verdict that their presence would change, where the case does not list the players. */
void assume_no_tleilaxu(Judgment *j);

/* Who is paid for a revival: the Tleilaxu or the Bank. */
Faction revival_payee(Judgment *j, bool another_faction_pays);
void tleilaxu_earn_from_free_revival(Judgment *j, Faction by);
void tleilaxu_earn_one(Judgment *j, const char *occasion);

void require_not_barred(Judgment *j, const Revival *revival);
void tleilaxu_bar_revival(Judgment *j, const Revival *revival);

#endif
