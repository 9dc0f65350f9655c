#include "rules/common/settle.h"

#include "rules/rules.h"

void settle(Judgment *j)
{
    lone_advisors_become_fighters(j);
    settle_homeworlds(j);
    vidal_follows_occupation(j);
    settle_hands(j);
}
