/* What forces can dial. This is pure arithmetic, and every strength is in halves. */
#ifndef MENTAT_RULES_PHASES_BATTLE_ARMY_H
#define MENTAT_RULES_PHASES_BATTLE_ARMY_H

#include "model/group.h"

enum { HALF = 1, WHOLE = 2, MOST_WAYS = 64 };

/* Forces that are all worth the same. `supported` is 0 where spice does nothing for them. */
typedef struct Rank {
    int count, bare, supported;
} Rank;

typedef struct Army {
    Rank ordinary, special;
    int unpaid;  /* further ordinary tokens, which are at full strength without spice */
    bool posing; /* the special forces are ordinary tokens */
} Army;

/* The different groups of tokens that give one dial with one amount of spice. */
typedef struct Ways {
    int count;
    Group groups[MOST_WAYS];
} Ways;

Ways ways_to_dial(const Army *army, int dial, int spice);
bool ways_include(const Ways *ways, Group group);
int fewest_tokens(const Ways *ways);
bool differ_in_tokens(const Ways *ways);

/* The highest dial with no more than this much spice, and the most spice that the army can use. */
int highest_dial(const Army *army, int spice);
int most_support(const Army *army);

#endif
