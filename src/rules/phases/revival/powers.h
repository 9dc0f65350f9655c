/* The powers that act in a revival, by the file that holds them. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_POWERS_H
#define MENTAT_RULES_PHASES_REVIVAL_POWERS_H

#include "rules/phases/revival/revival.h"

/* factions/atreides.c */
enum { KWISATZ_HADERACH_PRICE = 2 };
bool require_dead_kwisatz_haderach(Judgment *j, Faction by);
void return_kwisatz_haderach(Judgment *j, const Say *why);

/* factions/choam/choam.c */
bool revives_auditor(Judgment *j, Revival *revival);

/* factions/choam/worthless.c */
enum { CHOAM_FORCE_PRICE = 1 };
/* Whether the faction is CHOAM, with its advantage intact. */
bool choam_revives_cheaply(const Judgment *j, Faction faction);
/* Once a revival is declared: a Karama on CHOAM's own, or La, La, La on one that `takes_free` forces. */
void choam_answers_revival(Judgment *j, const Revival *revival, bool takes_free);

/* factions/ecaz/revival.c */
/* Whether Duke Vidal is the fifth disc in the Tanks, and counts. */
bool vidal_makes_five(Judgment *j);
/* Whether the table goes by counts of deaths, in a case where that could matter; and what they say. */
bool ecaz_counts_deaths(Judgment *j);
bool ecaz_open_by_deaths(Judgment *j);
bool ecaz_due_by_deaths(const Judgment *j, Leader leader);
/* Each notes a violation: too few discs are in the Tanks; it is not this leader's turn. */
void refuse_before_opening(Judgment *j);
void refuse_out_of_round(Judgment *j, Leader leader);
/* Ecaz's list outlives its last face-up leader, because a late first death still joins the round. */
void note_ecaz_return(Judgment *j, Leader leader);
void check_vidal_revival(Judgment *j, Revival *revival);
/* Whether Ecaz may have both him and another leader this turn, and this is the second of them. */
bool vidal_is_an_extra_revival(Judgment *j, const Revival *revival);
void note_vidal_slot(Judgment *j, const Revival *revival);
/* Plays any Karama on Ecaz's revival advantages; gives whether its leader may still come back. */
bool karama_on_ecaz_leader(Judgment *j, Revival *revival);
/* Adds to the one-sentence answer who has him now. */
void headline_vidal(Judgment *j);

/* factions/emperor.c */
int emperor_extras_cost(Judgment *j, const Revival *revival);
void check_emperor_extras(Judgment *j, const Revival *revival);
void karama_on_emperor_extras(Judgment *j, const Revival *revival);
void revive_emperor_extras(Judgment *j, const Revival *revival);
/* Whether the Emperor claims its special Karama power, which then is the whole of this revival. */
bool emperor_revives_by_karama(Judgment *j, const Terms *terms);

/* factions/fremen/fremen.c */
/* False only for the Fremen in a game without the Tleilaxu. */
bool fremen_may_buy(const Judgment *j, Faction faction);
/* The rule by which the faction has the Fremen's rate in place of its own; NO_RULE if it has not. */
Rule rule_granting_free_revivals(const Judgment *j, Faction faction);
void fremen_grant_free_revivals(Judgment *j, const Revival *revival);
void karama_on_fremen_grant(Judgment *j, const Revival *revival);
void require_fremen_may_buy(Judgment *j, Faction faction, int free_left);

/* factions/harkonnen.c */
bool require_no_captive(Judgment *j, Leader leader, Rule rule);

/* factions/ixians/ixians.c */
int cyborg_price_or(Faction faction, int usual);
Rule cyborg_price_rule(Faction faction, Group forces);

/* factions/tleilaxu/revival.c */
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
void tleilaxu_earn_from_free_revival(Judgment *j, const Revival *revival);
void tleilaxu_earn_one(Judgment *j, const char *occasion);
void require_not_barred(Judgment *j, const Revival *revival);
void tleilaxu_bar_revival(Judgment *j, const Revival *revival);
bool require_no_ghola(Judgment *j, Leader leader, Rule rule);

/* modules/homeworlds/effects.c */
/* Whether the forces hold a Sardaukar whom Low Salusa Secundus bars from free revival. */
bool sardaukar_must_be_paid(Judgment *j, Faction by, Group forces);
/* For these three, `was_high` is the reviver's world before the forces came back. */
void southern_hemisphere_deploys(Judgment *j, Faction by, Group revived, bool was_high);
void ix_adds_suboids(Judgment *j, Faction by, Group paid_for, bool was_high);
void tleilax_deploys(Judgment *j, Faction by, Group revived_free, bool was_high);
/* For forces that the Ghola card or an Ambassador revives. */
void tleilax_deploys_gift(Judgment *j, Faction by, Group revived, bool was_high);
/* Whether Tleilax was Low as the Revival phase began. */
bool tleilax_began_low(Judgment *j);
/* Writes that down, before its natives change. */
void note_how_tleilax_began(Judgment *j);

/* modules/nexus/effects.c */
/* Plays the card, if one is claimed, and sets apart the forces that it revives. */
void play_revival_secret_ally(Judgment *j, Revival *revival);
/* Whether the Emperor card's forces count as a free revival; and whether La, La, La then denies them. */
bool secret_ally_revives_free(Judgment *j, const Revival *revival);
bool secret_ally_is_denied(Judgment *j, const Revival *revival);
int secret_ally_cost(const Revival *revival);
void revive_secret_ally_forces(Judgment *j, const Revival *revival);
void check_secret_ally_leader(Judgment *j, Revival *revival);
void revive_secret_ally_leader(Judgment *j, const Revival *revival);

/* modules/skills/skills.c */
void offer_skill_on_revival(Judgment *j, Faction by, Leader leader);

/* modules/tech_tokens.c */
/* As tech_triggered(), where a ruling decides: the Ghola card or the Emperor's special Karama. */
void axlotl_on_card_revival(Judgment *j, Faction by);

#endif
