/* The one move a turn, and the cards that give another. */
#ifndef MENTAT_RULES_CARDS_EXTRA_MOVES_H
#define MENTAT_RULES_CARDS_EXTRA_MOVES_H

#include "rules/phases/movement/move.h"

void check_move_left(Judgment *j, Faction faction);

/* The Ornithopter card's second move belongs to a second group. */
void check_fresh_group(Judgment *j, const Move *move);
void count_move(Judgment *j, Faction faction, Territory to, Group forces);

/* Whether the Ornithopter card can still carry a group up to 3 territories. */
bool may_fly_far(const TurnFacts *turn);

#endif
