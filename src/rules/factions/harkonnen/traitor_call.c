/* What can undo a traitor that Harkonnen has called: a Karama, in its ally's battle, or a Betrayal. */
#include "rules/common/traitors.h"
#include "rules/phases/battle/powers.h"
#include "rules/phases/battle/stages.h"

bool harkonnen_call_stands(Judgment *j, const Side *side)
{
    const Rule rule = RULE_NEXUS_HARKONNEN_BETRAYAL;
    const Leader leader = side->foe->leader;
    if (side->faction != HARKONNEN && !advantage(j, HARKONNEN, RULE_HARKONNEN_ALLIANCE)) {
        say(j, SAY(RULE_HARKONNEN_ALLIANCE, "the call is void, and Harkonnen keeps the Traitor Card"));
        return false;
    }
    if (!betrayed(j, rule, true))
        return true;
    swap_traitor_card(j, HARKONNEN, leader, NO_LEADER,
                      SAY(rule,
                          "the call is cancelled: the card goes back into the Traitor Deck, and Harkonnen "
                          "will draw another in the Mentat Pause"));
    return_traitor(j, leader, UNDER(rule));
    FactionFacts *facts = &amend(j, UNDER(rule))->factions[HARKONNEN];
    list_remove(&facts->called_traitors, leader);
    facts->traitors_due++;
    return false;
}
