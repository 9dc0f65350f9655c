#include "rules/modules/skills/bureaucrat.h"

#include "rules/modules/skills/skills.h"
#include "rules/rules.h"

enum { LEAST_PAYMENT = 5, DIVERTED = 2 };

static const char *obstacle(const Judgment *j, Faction owner, Faction from, Faction to, int amount)
{
    if (owner == from || owner == to || !from || !to || from == to)
        return "acts only on a payment from one other faction to another";
    if (amount < LEAST_PAYMENT)
        return "acts only on a payment of 5 spice or more";
    return now(j)->this_phase.bureaucrat_used ? "has already acted in this phase" : NULL;
}

static bool steps_in(Judgment *j, Faction from, Faction to, int amount)
{
    const Rule rule = RULE_SKILL_BUREAUCRAT;
    EACH_PLAYER (owner, now(j)) {
        if (!has_skill(j, owner, SKILL_BUREAUCRAT))
            continue;
        const char *why_not = obstacle(j, owner, from, to, amount);
        if (why_not) {
            rule_out(j, owner, QUESTION_BUREAUCRAT, NO_FACTION,
                     SAY(rule, "the Bureaucrat {0}", WORDS(why_not)));
        } else if (wishes(j, owner, QUESTION_BUREAUCRAT, from, REPLY_USE,
                          SAY(rule, "does {0's} Bureaucrat send 2 of the {1} spice paid to {2} to the Bank?",
                              FACTION(owner), NUMBER(amount), FACTION(to)))) {
            amend(j, SAY(rule,
                         "{0's} Bureaucrat sends {1} of the {2} spice to the Bank, so {3} [3:gets|get] {4}",
                         FACTION(owner), NUMBER(DIVERTED), NUMBER(amount), FACTION(to),
                         NUMBER(amount - DIVERTED)))
                ->this_phase.bureaucrat_used = true;
            return true;
        }
    }
    return false;
}

void bureaucrat_diverts(Judgment *j, Faction from, Faction to, int amount)
{
    if (steps_in(j, from, to, amount))
        return_to_bank(j, to, BEHIND_SHIELD, DIVERTED, UNDER(RULE_SKILL_BUREAUCRAT));
}

void bureaucrat_diverts_bribe(Judgment *j, Faction from, Faction to, int amount)
{
    if (steps_in(j, from, to, amount))
        return_to_bank(j, to, IN_FRONT_OF_SHIELD, DIVERTED, UNDER(RULE_SKILL_BUREAUCRAT));
}
