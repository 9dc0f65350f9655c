#include "rules/factions/choam/charity.h"

#include "rules/factions/choam/inflation.h"
#include "rules/rules.h"

enum { INCOME_A_FACTION = 2 };

void choam_income(Judgment *j)
{
    const Rule rule = RULE_CHOAM_CHARITY;
    if (!playing(j, CHOAM))
        return;
    if (facts_of(j, CHOAM)->inflation == INFLATION_CANCEL) {
        say(j,
            SAY(RULES(RULE_CHOAM_INFLATION_CHARITY, rule), "Inflation shows Cancel, so CHOAM has no income"));
        waive(j, rule);
        return;
    }
    if (!advantage(j, CHOAM, rule))
        return;
    const int factions = set_size(players_of(now(j)));
    assume_no_other_players(j);
    const int each = inflated(j, INCOME_A_FACTION);
    pay(j, BANK, CHOAM, each * factions,
        SAY(rule, "the Bank pays CHOAM {0} spice: {1} a faction, in a game of {2}", NUMBER(each * factions),
            NUMBER(each), NUMBER(factions)));
}

int choam_pays_charity(Judgment *j, Faction claimant, int amount)
{
    const Rule rule = RULE_CHOAM_CHARITY;
    if (!playing(j, CHOAM) || claimant == CHOAM || !advantage(j, CHOAM, rule))
        return 0;
    const int paid = can_afford(j, CHOAM, amount) ? amount : facts_of(j, CHOAM)->spice;
    pay(j, CHOAM, claimant, paid,
        paid == amount ? SAY(rule, "CHOAM pays the {0} spice out of its own", NUMBER(paid))
                       : SAY(rule, "CHOAM has only {0} spice to pay it with, and the Bank makes up the rest",
                             NUMBER(paid)));
    return paid;
}
