#include "rules/factions/bene_gesserit/charity.h"

#include "rules/phases/charity/charity.h"
#include "rules/rules.h"

bool charity_is_unconditional(Judgment *j, Faction claimant)
{
    const Rule rule = RULE_BENE_GESSERIT_CHARITY;
    if (claimant != BENE_GESSERIT || !applies(j, rule))
        return false;
    const bool contested = is_cancelled(j, claimant, rule) || karama_is_aimed_at(j, rule);
    if (contested && spice_of(j, claimant) >= CHARITY_LEVEL)
        advantage_required(j, claimant, rule);
    if (!advantage(j, claimant, rule))
        return false;
    say(j, SAY(rule, "the Bene Gesserit are due {0} spice of Charity, however much they hold",
               NUMBER(CHARITY_LEVEL)));
    return true;
}
