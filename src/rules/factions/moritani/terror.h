/* Moritani's Terror tokens. */
#ifndef MENTAT_RULES_FACTIONS_MORITANI_TERROR_H
#define MENTAT_RULES_FACTIONS_MORITANI_TERROR_H

#include "rules/entry/arrival.h"

#define TERROR(id) NAMED(VOCABULARY_TERROR, id)
#define HIDDEN_TERROR(id) secret(set_of(MORITANI), TERROR(id))

/* Over all the territory's sectors. */
List terror_in(const Judgment *j, Territory territory);
bool has_aftermath(const Position *position, Territory territory);

/* Says that the tokens there, if any, outlast a storm or an explosion. */
void terror_survives(Judgment *j, Territory territory);

/* Takes a token off the board: for good, or back to the hidden supply. */
void lift_terror(Judgment *j, Territory territory, Terror token, const Say *why);
void recall_terror(Judgment *j, Territory territory, Terror token, const Say *why);

/* Whether the token is known to be on the board, in the supply, or spent. */
bool terror_is_accounted_for(const Judgment *j, Terror token);

/* Has Moritani pick among the territory's tokens, where there are several. */
Terror choose_terror(Judgment *j, Territory territory, Rule rule);

/* Whether this entry lets Moritani use a token. If one lies there and it does not, says why. */
bool sets_off_terror(Judgment *j, const Entry *entry);
void offer_terror(Judgment *j, const Arrival *arrival);
void apply_terror(Judgment *j, Terror token, const Arrival *arrival);

/* Keeps a trigger until the entrant's turn ends, and gives the next that is kept; NO_PLACE after the last. */
void put_off_terror(Judgment *j, const Arrival *arrival);
Place take_waiting_terror(Judgment *j, Faction entrant);

void reveal_extortion(Judgment *j);

/* In the Mentat Pause; nothing unless Extortion is waiting. The second says whether it was bought off. */
void settle_extortion(Judgment *j);
bool extortion_is_bought_off(Judgment *j);

#endif
