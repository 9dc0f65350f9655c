/* CHOAM in the Revival phase: its own cheap revival, and La, La, La against another's free one. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_REVIVAL_H
#define MENTAT_RULES_FACTIONS_CHOAM_REVIVAL_H

#include "rules/phases/revival/revival.h"

enum { CHOAM_FORCE_PRICE = 1 };

/* Whether the faction is CHOAM, with its advantage intact. */
bool choam_revives_cheaply(const Judgment *j, Faction faction);

/* Once a revival is declared: a Karama on CHOAM's own, or La, La, La on one that `takes_free` forces. */
void choam_answers_revival(Judgment *j, const Revival *revival, bool takes_free);

#endif
