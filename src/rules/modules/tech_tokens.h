/* Tech Tokens: their income, their capture, and the set of three. */
#ifndef MENTAT_RULES_MODULES_TECH_TOKENS_H
#define MENTAT_RULES_MODULES_TECH_TOKENS_H

#include "judge/judgment.h"

Faction tech_holder(const Judgment *j, Tech tech);

/*
 * `by` has taken Charity, taken a force by free revival, or shipped from off-planet. Nothing happens outside
 * the token's phase, for the faction that it excepts, or a second time.
 */
void tech_triggered(Judgment *j, Tech tech, Faction by);

/* In its place where a ruling decides: a spiritual advisor; the Ghola card or the Emperor's special Karama.
 */
void heighliners_on_advisor(Judgment *j);
void axlotl_on_card_revival(Judgment *j, Faction by);

/* After the first storm, the tokens that nobody started with. */
void deal_tech_tokens(Judgment *j);

/* As a phase ends. */
void pay_tech_income(Judgment *j);
void capture_tech_token(Judgment *j, Faction winner, Faction loser);
bool holds_all_tech(const Judgment *j, Faction faction);

#endif
