/* What the files of Moritani share with one another. */
#ifndef MENTAT_RULES_FACTIONS_MORITANI_PARTS_H
#define MENTAT_RULES_FACTIONS_MORITANI_PARTS_H

#include "rules/entry/entry.h"

/* terror_effects.c */
void apply_terror(Judgment *j, Terror token, const Arrival *arrival);
/* In the Mentat Pause: whether a waiting Extortion was bought off. */
bool extortion_is_bought_off(Judgment *j);

/* terror_supply.c */
#define HIDDEN_TERROR(id) secret(set_of(MORITANI), TERROR(id))
/* Takes a token off the board: for good, or back to the hidden supply. */
void lift_terror(Judgment *j, Territory territory, Terror token, const Say *why);
void recall_terror(Judgment *j, Territory territory, Terror token, const Say *why);
/* Whether the token is known to be on the board, in the supply, or spent. */
bool terror_is_accounted_for(const Judgment *j, Terror token);
/* Has Moritani pick among the territory's tokens, where there are several. */
Terror choose_terror(Judgment *j, Territory territory, Rule rule);

/* terror_trigger.c */
#define TERROR(id) NAMED(VOCABULARY_TERROR, id)

#endif
