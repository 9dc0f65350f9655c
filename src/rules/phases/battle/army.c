#include "rules/phases/battle/army.h"

#include <limits.h>

#include "rules/rules.h"

/* Negative if that many of them cannot be supported. */
static int strength_of(const Rank *rank, int dialed, int supported)
{
    if (supported > dialed || (supported && !rank->supported))
        return -1;
    return supported * rank->supported + (dialed - supported) * rank->bare;
}

static bool ranks_give(const Army *army, int ordinary, int special, int dial, int spice)
{
    for (int on_special = 0; on_special <= special && on_special <= spice; on_special++) {
        const int first = strength_of(&army->ordinary, ordinary, spice - on_special);
        const int second = strength_of(&army->special, special, on_special);
        if (first >= 0 && second >= 0 && first + second == dial)
            return true;
    }
    return false;
}

static bool gives(const Army *army, int ordinary, int special, int dial, int spice)
{
    for (int unpaid = 0; unpaid <= army->unpaid; unpaid++)
        if (ordinary - unpaid <= army->ordinary.count &&
            ranks_give(army, ordinary - unpaid, special, dial - unpaid * WHOLE, spice))
            return true;
    return false;
}

bool ways_include(const Ways *ways, Group group)
{
    for (int i = 0; i < ways->count; i++)
        if (group_equal(ways->groups[i], group))
            return true;
    return false;
}

Ways ways_to_dial(const Army *army, int dial, int spice)
{
    Ways ways = {0};
    for (int special = 0; special <= army->special.count; special++) {
        for (int ordinary = 0; ordinary <= army->ordinary.count + army->unpaid && ways.count < MOST_WAYS;
             ordinary++) {
            const Group group =
                army->posing ? regulars(ordinary + special) : (Group){.regular = ordinary, .elite = special};
            if (gives(army, ordinary, special, dial, spice) && !ways_include(&ways, group))
                ways.groups[ways.count++] = group;
        }
    }
    return ways;
}

int fewest_tokens(const Ways *ways)
{
    int fewest = INT_MAX;
    for (int i = 0; i < ways->count; i++)
        if (group_tokens(ways->groups[i]) < fewest)
            fewest = group_tokens(ways->groups[i]);
    return fewest;
}

bool differ_in_tokens(const Ways *ways)
{
    for (int i = 1; i < ways->count; i++)
        if (group_tokens(ways->groups[i]) != group_tokens(ways->groups[0]))
            return true;
    return false;
}

static int supportable(const Rank *rank, int spice)
{
    if (!rank->supported)
        return 0;
    return rank->count < spice ? rank->count : spice;
}

int highest_dial(const Army *army, int spice)
{
    const int special = supportable(&army->special, spice);
    const int ordinary = supportable(&army->ordinary, spice - special);
    return strength_of(&army->special, army->special.count, special) +
           strength_of(&army->ordinary, army->ordinary.count, ordinary) + army->unpaid * WHOLE;
}

int most_support(const Army *army)
{
    return supportable(&army->ordinary, INT_MAX) + supportable(&army->special, INT_MAX);
}
