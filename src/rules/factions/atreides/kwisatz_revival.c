#include "rules/factions/atreides/kwisatz_revival.h"

#include "rules/rules.h"

bool require_dead_kwisatz_haderach(Judgment *j, Faction by)
{
    const Rule rule = RULE_ATREIDES_KWISATZ_HADERACH_REVIVAL;
    return require_in_play(j, rule) &&
           require(j, by == ATREIDES,
                   SAY(RULES(rule, by == TLEILAXU ? RULE_TLEILAXU_GHOLAS : NO_RULE),
                       "only Atreides may revive the Kwisatz Haderach")) &&
           require(j, facts_of(j, ATREIDES)->kwisatz_haderach.in_tanks,
                   SAY(rule, "the Kwisatz Haderach is not dead"));
}

void return_kwisatz_haderach(Judgment *j, const Say *why)
{
    amend(j, why)->factions[ATREIDES].kwisatz_haderach = (KwisatzHaderach){0};
}
