#include "rules/modules/skills/spice_banker.h"

#include "rules/modules/skills/skills.h"
#include "rules/rules.h"

enum { LEAST_PAYMENT = 4, EARNED = 1 };

void spice_banker_earns(Judgment *j, Faction from, Faction to, int amount)
{
    const Rule rule = RULE_SKILL_SPICE_BANKER;
    if (to != BANK || amount < LEAST_PAYMENT || now(j)->this_phase.banker_paid)
        return;
    EACH_IN_SET (owner, players_of(now(j)) & ~set_of(from)) {
        if (!has_skill(j, owner, SKILL_SPICE_BANKER))
            continue;
        pay_in_front_of_shield(j, BANK, owner, EARNED,
                               SAY(rule,
                                   "that payment of {0} to the Bank earns {1's} Spice Banker {2} spice, "
                                   "which waits in front of the shield",
                                   NUMBER(amount), FACTION(owner), NUMBER(EARNED)));
        amend(j, UNDER(rule))->this_phase.banker_paid = true;
    }
}
