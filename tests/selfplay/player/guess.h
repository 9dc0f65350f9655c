/* Random terms that are likely enough to be legal. The judge says whether they are. */
#ifndef MENTAT_TESTS_SELFPLAY_PLAYER_GUESS_H
#define MENTAT_TESTS_SELFPLAY_PLAYER_GUESS_H

#include "model/case.h"
#include "selfplay/dice.h"

/* A faction looking at the table. */
typedef struct Player {
    Dice *dice;
    const Position *position;
    Faction faction;
} Player;

static inline const FactionFacts *own_facts(const Player *player)
{
    return &player->position->factions[player->faction];
}

/* Mostly where something is going on. Like the next two, it has its sector. */
Place guess_place(const Player *player);

/* Where it has forces, if it has any on the board. */
Place guess_own_place(const Player *player);

/* Up to `steps` borders away. */
Place guess_place_near(const Player *player, Place start, int steps);

/* A disc that it holds, dead or alive as asked; none if there is no such disc. */
Leader guess_own_leader(const Player *player, bool in_tanks);

/* At most `most` of the group's forces. */
Group guess_few(const Player *player, Group whole, int most);
void guess_term(const Player *player, TermKey term, Terms *terms);
Answer guess_answer(const Player *player, Question question);

#endif
