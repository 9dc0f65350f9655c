/* What the files of Ecaz share with one another. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_PARTS_H
#define MENTAT_RULES_FACTIONS_ECAZ_PARTS_H

#include "judge/judgment.h"

/* ambassador_effects.c */
#define AMBASSADOR(id) NAMED(VOCABULARY_AMBASSADOR, id)
/* One use of an Ambassador's effect. */
typedef struct Embassy {
    Faction entrant, beneficiary;
    Territory territory;
} Embassy;
void apply_ambassador(Judgment *j, Ambassador token, const Embassy *embassy);

/* ambassador_forces.c */
void guild_ambassador(Judgment *j, Faction beneficiary);
void fremen_ambassador(Judgment *j, Faction beneficiary);

/* ambassadors.c */
void put_ambassador(Judgment *j, Ambassador token, Territory territory, const Say *why);
/* Whether the token is known to be one of the five random ones that Ecaz last drew. */
bool is_in_current_draw(const Judgment *j, Ambassador token);

/* vidal.c */
/* Whether the Ecaz Ambassador can reach him: alive, no captive or ghola, and the Ecaz Homeworld unoccupied.
 */
bool vidal_is_available(Judgment *j);
/* Why the Ambassador cannot gain him, when he is not available. */
Say vidal_out_of_reach(Judgment *j);
void gain_vidal_by_ambassador(Judgment *j, Faction beneficiary);
/* Straight after the Ambassador's alliance is accepted: asks `ecaz.loan`, or says why there can be none. */
void offer_vidal_loan(Judgment *j, Faction borrower);

#endif
