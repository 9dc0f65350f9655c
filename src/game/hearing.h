/* What was typed, as an order. It is read against what its speaker knows, so that no error tells a secret. */
#ifndef MENTAT_GAME_HEARING_H
#define MENTAT_GAME_HEARING_H

#include "game/referee.h"

/*
 * `typed` has the words of an action, or sentences, or answers as its `choices`. `order` comes with its
 * speaker. On failure: false, with the referee's `objection` filled.
 */
bool hear_order(Referee *referee, const Overrides *typed, Viewer viewer, Order *order);

#endif
