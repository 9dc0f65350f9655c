/* Where Ecaz's six discs make its rounds of leader revival differ from other factions'. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_REVIVAL_ROUNDS_H
#define MENTAT_RULES_FACTIONS_ECAZ_REVIVAL_ROUNDS_H

#include "judge/judgment.h"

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

/* A Karama on either Vidal's revival or his counting takes both, where it works at all. */
bool ecaz_revival_is_cancelled(Judgment *j);
void play_karama_on_ecaz_revival(Judgment *j);

#endif
