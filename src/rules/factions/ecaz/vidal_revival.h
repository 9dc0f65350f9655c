/* Paying for Duke Vidal in the Revival phase. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_VIDAL_REVIVAL_H
#define MENTAT_RULES_FACTIONS_ECAZ_VIDAL_REVIVAL_H

#include "rules/phases/revival/revival.h"

void check_vidal_revival(Judgment *j, Revival *revival);

/* Whether Ecaz may have both him and another leader this turn, and this is the second of them. */
bool vidal_is_an_extra_revival(Judgment *j, const Revival *revival);
void note_vidal_slot(Judgment *j, const Revival *revival);

/* Plays any Karama on Ecaz's revival advantages; gives whether its leader may still come back. */
bool karama_on_ecaz_leader(Judgment *j, Revival *revival);

/* Adds to the one-sentence answer who has him now. */
void headline_vidal(Judgment *j);

#endif
