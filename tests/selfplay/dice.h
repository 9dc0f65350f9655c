/* Repeatable random numbers. */
#ifndef MENTAT_TESTS_SELFPLAY_DICE_H
#define MENTAT_TESTS_SELFPLAY_DICE_H

#include "model/position.h"

typedef struct Dice {
    uint64_t state;
} Dice;

/* From 0 to `sides` - 1; 0 if there are no sides. */
int roll(Dice *dice, int sides);

/* Never, if `times` is 0. */
bool one_in(Dice *dice, int times);

/* Each gives 0 where there is nothing to pick. */
Id pick_listed(Dice *dice, const List *list);
Id pick_piled(Dice *dice, const Pile *pile);
Faction pick_faction(Dice *dice, FactionSet factions);

/* Any id of the vocabulary but `unknown`. */
Id pick_id(Dice *dice, Vocabulary vocabulary);
Reading pick_reading(Dice *dice, Ruling ruling);

/* Some of the group, and at least one force if it has any. */
Group pick_part(Dice *dice, Group whole);

#endif
