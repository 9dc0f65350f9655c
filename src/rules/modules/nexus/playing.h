/* Playing a Nexus Card. Each effect lives with the phase in which it is used. */
#ifndef MENTAT_RULES_MODULES_NEXUS_PLAYING_H
#define MENTAT_RULES_MODULES_NEXUS_PLAYING_H

#include "judge/judgment.h"

/* The effect that the card of faction `card` has in the hands of `holder`. */
Rule nexus_effect(const Judgment *j, Faction holder, Faction card);

/* Whether `holder` claims a Nexus Card, by a choice or by `play`, that would have this effect. Spends
 * nothing. */
bool nexus_is_claimed(const Judgment *j, Faction holder, Rule effect);

/* If so, checks and discards the card, and gives the answer. NULL if not, or if a Karama stops the effect. */
const Answer *nexus_played(Judgment *j, Faction holder, Rule effect);

/* The same for a Betrayal, which anyone may hold: who played it, or NO_FACTION. */
Faction nexus_betrayal(Judgment *j, Rule effect);

/* A claim of a card that the position does not name goes to the first effect that fits: says so. */
void note_unstated_nexus_cards(Judgment *j);

/* Explains each claim of a card that found no use. */
void audit_nexus_cards(Judgment *j);

#endif
