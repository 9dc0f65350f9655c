#include "rules/common/settle.h"

#include "rules/factions/bene_gesserit/stance.h"

void settle(Judgment *j)
{
    lone_advisors_become_fighters(j);
}
