/* A group of one faction's forces. */
#ifndef MENTAT_MODEL_GROUP_H
#define MENTAT_MODEL_GROUP_H

#include <stdint.h>
#include <string.h>

#include "catalogue/ids.h"

typedef struct Group {
    uint8_t regular, elite, advisors;
    NoField no_field;
} Group;

enum { ORIGIN_PARTS = 6 };

/* Where a group sets out from: one `place`, or `count` parts that each name their own forces. */
typedef struct Origin {
    Place place;
    uint8_t count;
    struct {
        Place place;
        Group forces;
    } parts[ORIGIN_PARTS];
} Origin;

static inline Group regulars(int count)
{
    return (Group){.regular = (uint8_t)count};
}

/* The force tokens in it; a No-Field is not one. */
static inline int group_tokens(Group group)
{
    return group.regular + group.elite + group.advisors;
}

/* Its size on the board, where a No-Field counts as one force. */
static inline int group_size(Group group)
{
    return group_tokens(group) + (group.no_field != NO_NO_FIELD);
}

static inline bool group_is_empty(const Group *group)
{
    return memcmp(group, &(Group){0}, sizeof *group) == 0;
}

static inline int group_fighters(Group group)
{
    return group_size(group) - group.advisors;
}

static inline Group group_plus(Group a, Group b)
{
    return (Group){(uint8_t)(a.regular + b.regular), (uint8_t)(a.elite + b.elite),
                   (uint8_t)(a.advisors + b.advisors), a.no_field ? a.no_field : b.no_field};
}

/* What is left of `a`; no count goes below 0. */
Group group_minus(Group a, Group b);
bool group_contains(Group whole, Group part);
bool group_equal(Group a, Group b);

/* The same tokens with the other side up. Off the board a force is a fighter. */
Group group_as(Group group, Stance stance);

#endif
