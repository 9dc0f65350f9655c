/* Who controls Duke Vidal while he lives. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_VIDAL_H
#define MENTAT_RULES_FACTIONS_ECAZ_VIDAL_H

#include "judge/judgment.h"

/* How his holder came by him: as stated, or else the likeliest way. NO_CUSTODY if he is aside or dead. */
Custody vidal_custody(const Judgment *j);

/* With no holder he is set aside. */
void hand_vidal_to(Judgment *j, Faction holder, Custody custody, const Say *why);

/* Whether the Ecaz Ambassador can reach him: alive, no captive or ghola, and the Ecaz Homeworld unoccupied.
 */
bool vidal_is_available(Judgment *j);

/* Why the Ambassador cannot gain him, when he is not available. */
Say vidal_out_of_reach(Judgment *j);
void gain_vidal_by_ambassador(Judgment *j, Faction beneficiary);

/* Straight after the Ambassador's alliance is accepted: asks `ecaz.loan`, or says why there can be none. */
void offer_vidal_loan(Judgment *j, Faction borrower);

/* As the Shipment and Movement phase ends. */
void moritani_gains_vidal(Judgment *j);

/* For a Battle Plan that names him: a violation if he has had his one battle of the turn. */
bool require_vidal_unspent(Judgment *j);

/* Once captures are settled, for the faction whose plan he led. Nothing if it has lost him meanwhile. */
void vidal_after_battle(Judgment *j, Faction user);

/* When a captive would be given back. Nothing if he is not one. */
void release_captive_vidal(Judgment *j);

void vidal_at_turn_end(Judgment *j);
void vidal_alliance_ended(Judgment *j, Faction a, Faction b);

#endif
