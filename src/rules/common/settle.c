#include "rules/common/settle.h"

#include "rules/common/hands.h"
#include "rules/factions/bene_gesserit/stance.h"
#include "rules/modules/homeworlds/state.h"
#include "rules/modules/homeworlds/vidal_occupation.h"

void settle(Judgment *j)
{
    lone_advisors_become_fighters(j);
    settle_homeworlds(j);
    vidal_follows_occupation(j);
    settle_hands(j);
}
