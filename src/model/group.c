#include "model/group.h"

static uint8_t less(uint8_t a, uint8_t b)
{
    return a > b ? (uint8_t)(a - b) : 0;
}

Group group_minus(Group a, Group b)
{
    return (Group){less(a.regular, b.regular), less(a.elite, b.elite), less(a.advisors, b.advisors),
                   b.no_field ? NO_NO_FIELD : a.no_field};
}

bool group_contains(Group whole, Group part)
{
    const bool either_unknown = whole.no_field == NO_FIELD_UNKNOWN || part.no_field == NO_FIELD_UNKNOWN;
    const bool has_token =
        !part.no_field || whole.no_field == part.no_field || (whole.no_field && either_unknown);
    return has_token && whole.regular >= part.regular && whole.elite >= part.elite &&
           whole.advisors >= part.advisors;
}

bool group_equal(Group a, Group b)
{
    return a.regular == b.regular && a.elite == b.elite && a.advisors == b.advisors &&
           a.no_field == b.no_field;
}

Group group_as(Group group, Stance stance)
{
    const uint8_t count = (uint8_t)(group.regular + group.advisors);
    group.advisors = stance == STANCE_ADVISORS ? count : 0;
    group.regular = (uint8_t)(count - group.advisors);
    return group;
}
