#include "rules/factions/ecaz/ambassadors.h"
#include "rules/rules.h"

void guild_ambassador(Judgment *j, Faction beneficiary)
{
    bad_case(j, NULL, NOTE("the Guild Ambassador's effect for {0} is not built", FACTION(beneficiary)), NULL);
}

void fremen_ambassador(Judgment *j, Faction beneficiary)
{
    bad_case(j, NULL, NOTE("the Fremen Ambassador's effect for {0} is not built", FACTION(beneficiary)), NULL);
}
