#include "rules/factions/choam/inflation.h"

#include "rules/rules.h"

static Inflation token(const Judgment *j)
{
    return facts_of(j, CHOAM)->inflation;
}

static Arg side_named(Inflation side)
{
    return NAMED(VOCABULARY_INFLATION, side);
}

void judge_inflation(Judgment *j, const Terms *terms)
{
    const Rule rule = RULE_CHOAM_INFLATION;
    if (terms->inflation == INFLATION_SPENT)
        bad_case(j, &terms->inflation, NOTE("the token has no side `spent`"), "write `double` or `cancel`");
    require(j, terms->by == CHOAM, SAY(rule, "only CHOAM has an Inflation token"));
    require(j, !token(j), SAY(rule, "the Inflation token is played once in a game, and it has been"));
    stop_if_illegal(j);
    advantage_required(j, CHOAM, rule);
    amend(j, SAY(rule, "CHOAM puts its Inflation token into play with {0} showing",
                 side_named(terms->inflation)))
        ->factions[CHOAM]
        .inflation = terms->inflation;
    headline(j, NOTE("CHOAM plays Inflation, and the next Charity is {0}",
                     WORDS(terms->inflation == INFLATION_DOUBLE ? "doubled" : "cancelled")));
}

void inflation_turns_over(Judgment *j)
{
    const Rule rule = RULE_CHOAM_INFLATION;
    if (!token(j) || token(j) == INFLATION_SPENT)
        return;
    const bool leaves = facts_of(j, CHOAM)->inflation_turned;
    const Inflation other = token(j) == INFLATION_DOUBLE ? INFLATION_CANCEL : INFLATION_DOUBLE;
    FactionFacts *choam =
        &amend(j, leaves ? SAY(rule, "the Inflation token has shown both sides, and leaves the game")
                         : SAY(rule, "the Inflation token turns over to {0}", side_named(other)))
             ->factions[CHOAM];
    choam->inflation = leaves ? INFLATION_SPENT : other;
    choam->inflation_turned = !leaves;
}

void require_charity_is_paid(Judgment *j)
{
    require(
        j, token(j) != INFLATION_CANCEL,
        SAY(RULE_CHOAM_INFLATION_CHARITY, "Inflation shows Cancel, so nobody receives Charity this turn"));
}

void require_bribes_are_allowed(Judgment *j)
{
    require(j, token(j) != INFLATION_DOUBLE,
            SAY(RULE_CHOAM_INFLATION_BRIBES, "no bribe may be paid while Inflation shows Double"));
}

int inflated(Judgment *j, int usual)
{
    if (token(j) != INFLATION_DOUBLE)
        return usual;
    say(j, SAY(RULE_CHOAM_INFLATION_CHARITY, "Inflation shows Double, so {0} spice becomes {1}",
               NUMBER(usual), NUMBER(2 * usual)));
    return 2 * usual;
}
