/* The leaders that the Tleilaxu revive: their own, gholas, and others' ahead of time for a price. */
#ifndef MENTAT_RULES_FACTIONS_TLEILAXU_GHOLAS_H
#define MENTAT_RULES_FACTIONS_TLEILAXU_GHOLAS_H

#include "rules/phases/revival/revival.h"

/* For a leader whom the Tleilaxu revive for themselves. */
void check_tleilaxu_leader(Judgment *j, Revival *revival);

/* Whether the action names a price, in a game where the Tleilaxu could have asked it. */
bool asks_early_revival(const Judgment *j, const Revival *revival);
bool has_too_many_dead_for_early_revival(const Judgment *j, Faction faction);
void check_early_revival(Judgment *j, Revival *revival);

/* Where ordinary revival has been refused: notes what an early one lacks. */
void explain_no_early_revival(Judgment *j, const Revival *revival);

/* Prevents the action if a Karama stops the ghola or the early revival. */
void karama_on_tleilaxu_leader(Judgment *j, const Revival *revival);

#endif
