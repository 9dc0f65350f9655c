#include "rules/common/settle.h"

#include "rules/factions/bene_gesserit/stance.h"
#include "rules/modules/homeworlds/state.h"

void settle(Judgment *j)
{
    lone_advisors_become_fighters(j);
    settle_homeworlds(j);
}
