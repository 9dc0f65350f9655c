#include "rules/phases/charity/charity.h"

#include "rules/phases/charity/powers.h"
#include "rules/rules.h"

static int top_up(Judgment *j, Faction claimant)
{
    const Rule rule = RULE_CHARITY_CLAIM;
    const int held = spice_of(j, claimant);
    if (held >= CHARITY_LEVEL)
        refuse(j, SAY(rule, "Charity is for a faction with 0 or 1 spice, and {0} [0:has|have] {1}",
                      FACTION(claimant), secret(set_of(claimant), NUMBER(held))));
    if (facts_of(j, claimant)->spice_pending)
        say(j, SAY(rule, "the spice in front of {0's} shield is not counted", FACTION(claimant)));
    say(j, SAY(rule, "{0} [0:has|have] {1} spice, and [0:claims|claim] {2} to make {3}", FACTION(claimant),
               NUMBER(held), NUMBER(CHARITY_LEVEL - held), NUMBER(CHARITY_LEVEL)));
    return CHARITY_LEVEL - held;
}

static int low_homeworld_bonus(Judgment *j, Faction claimant)
{
    if (!has_low_bonuses(j, claimant))
        return 0;
    const Territory world = homeworld_of(claimant);
    int bonus = homeworld_card(world)->low_charity;
    if (facts_of(j, CHOAM)->inflation == INFLATION_DOUBLE &&
        reading(j, RULING_INFLATION_LOW_CHARITY) == READING_DOUBLED)
        bonus = inflated(j, bonus);
    pay(j, BANK, claimant, bonus,
        SAY(RULE_HOMEWORLD_LOW_CHARITY, "{0} is Low, so the Bank adds {1} spice", TERRITORY(world),
            NUMBER(bonus)));
    return bonus;
}

void charity_begins(Judgment *j)
{
    amal_as_phase_begins(j);
    if (!choam_income(j) || !has_low_bonuses(j, CHOAM))
        return;
    if (reading(j, RULING_LOW_TUPILE_INCOME) == READING_INCOME_TOO)
        low_homeworld_bonus(j, CHOAM);
    else
        say(j, SAY(RULE_HOMEWORLD_LOW_CHARITY, "that is no claim of Charity, so Low Tupile adds nothing"));
}

void judge_charity(Judgment *j, const Terms *terms)
{
    const Faction by = terms->by;
    require(j, !facts_of(j, by)->this_turn.charity,
            SAY(RULE_CHARITY_CLAIM, "{0} [0:has|have] already claimed Charity this turn", FACTION(by)));
    require_charity_is_paid(j);
    stop_if_illegal(j);
    int due = inflated(j, charity_is_unconditional(j, by) ? CHARITY_LEVEL : top_up(j, by));
    const int from_choam = choam_pays_charity(j, by, &due);
    pay(j, BANK, by, due - from_choam, CITE(RULE_CHARITY_CLAIM));
    amend(j, UNDER(RULE_CHARITY_CLAIM))->factions[by].this_turn.charity = true;
    const int bonus = low_homeworld_bonus(j, by);
    tech_triggered(j, TECH_SPICE_PRODUCTION, by);
    headline(j, NOTE("{0} [0:receives|receive] {1} spice of Charity", FACTION(by), NUMBER(due + bonus)));
}
