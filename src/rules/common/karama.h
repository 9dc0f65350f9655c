/* Karama, against any faction's advantage. */
#ifndef MENTAT_RULES_COMMON_KARAMA_H
#define MENTAT_RULES_COMMON_KARAMA_H

#include "judge/judgment.h"

/*
 * Whether `owner` gets this use of its advantage. Call it at the moment of use, once nothing else stands in
 * the way: it plays any Karama aimed at `rule`, and remembers it for as long as the rule's `karama_stops`
 * says.
 */
bool advantage(Judgment *j, Faction owner, Rule rule);

/* For an action that is nothing without the advantage: a Karama prevents it, and trying again is illegal. */
void advantage_required(Judgment *j, Faction owner, Rule rule);

/*
 * For an optional advantage: a Karama aimed at it shows that it was tried, so `who` need not be asked. True
 * if the case has no answer to `which` and the Karama stops the advantage.
 */
bool stopped_unasked(Judgment *j, Faction owner, Rule rule, Faction who, Question which);

/* The parts of these, for a rule whose Karama works in some other way. */
bool karama_is_aimed_at(const Judgment *j, Rule rule);
bool karama_stops(Judgment *j, Faction owner, Rule rule);
bool is_cancelled(const Judgment *j, Faction owner, Rule rule);
void remember_cancelled(Judgment *j, Faction owner, Rule rule, Span until);

/* After a shipment, move or battle: what was stopped for that one deed is back for the next. */
void lapse_karamas_on_one_use(Judgment *j);
/* As a phase or a turn ends. */
void restore_advantages(Judgment *j, Span ended);

/* Discards a Karama, or what stands in for one, for the use that `why` words. False if it was itself stopped.
 */
bool spend_karama(Judgment *j, Faction who, const Say *why);

/* If the case claims the power `rule` for `who`: checks it, spends the Karama and gives the answer. Else
 * NULL. */
const Answer *special_karama(Judgment *j, Faction who, Rule rule);

/* Whether a `play` spends its card, a Karama or the Shrine's Truthtrance, on the player's special power. */
bool is_played_for_special_karama(const Judgment *j, const Terms *terms);

/* As special_karama(), for an action that is nothing else: it is prevented if the Karama is stopped. */
const Answer *special_karama_required(Judgment *j, Faction who, Rule rule);

/* The cards seen in its hand that it could play as a Karama; and whether it has one and is free to. */
List karama_cards(Judgment *j, Faction who);
bool known_to_hold_karama(Judgment *j, Faction who);

/* Judges each Karama that was aimed at something and never met it. */
void audit_karama(Judgment *j);

/* The faction whose advantage the rule is; none for a general rule. */
Faction advantage_owner(Rule rule);

#endif
