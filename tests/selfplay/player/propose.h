/* What a player might try. */
#ifndef MENTAT_TESTS_SELFPLAY_PLAYER_PROPOSE_H
#define MENTAT_TESTS_SELFPLAY_PLAYER_PROPOSE_H

#include "judge/outcome.h"
#include "selfplay/player/guess.h"

/* Random factions, game, modules, readings and length, with no action. */
void propose_table(Dice *dice, Case *table);

/* A kind that has no tactic of its own gets random terms, so a new action is played as soon as it exists. */
Action propose_action(const Player *player, ActionKind kind);

/* One of the player's battles; false if it seems to have none. A timid plan is legal more often. */
bool propose_battle(const Player *player, bool timid, Action *battle);

/* A card or power that someone might claim on this action. `plain` is how it ends without, or NULL. */
bool propose_claim(const Player *player, const Action *action, const Outcome *plain, Choice *claim);

#endif
