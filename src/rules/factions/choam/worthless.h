/* CHOAM's special uses of Worthless Cards. Each effect lives with the phase in which it is used. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_WORTHLESS_H
#define MENTAT_RULES_FACTIONS_CHOAM_WORTHLESS_H

#include "judge/judgment.h"

/*
 * Checks that CHOAM holds the card, or lets its Nexus Card put another in its place, and discards it. False
 * if a Karama stops the effect, and CHOAM then keeps the card.
 */
bool choam_plays_worthless(Judgment *j, Card card, Rule effect);

/* A violation if an earlier Karama of this phase reaches the card; `stopped` are those that it was aimed at.
 */
void require_beyond_karama(Judgment *j, Card card, const List *stopped, Rule use);

#endif
