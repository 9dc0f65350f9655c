#include "rules/factions/fremen/revival.h"

#include "rules/phases/revival/allowance.h"
#include "rules/rules.h"

bool fremen_may_buy(const Judgment *j, Faction faction)
{
    return faction != FREMEN || playing(j, TLEILAXU);
}

static bool ally_was_granted(const Judgment *j, Faction faction)
{
    return allied(j, faction, FREMEN) && (facts_of(j, faction)->this_turn.free_revival_granted ||
                                          list_has(&now(j)->in_force, RULE_FREMEN_ALLIANCE_REVIVAL));
}

Rule rule_granting_free_revivals(const Judgment *j, Faction faction)
{
    if (!playing(j, FREMEN))
        return facts_of(j, faction)->this_turn.free_revival_granted ? RULE_NEXUS_FREMEN_SECRET_ALLY : NO_RULE;
    const Rule rule = RULE_FREMEN_ALLIANCE_REVIVAL;
    return ally_was_granted(j, faction) && !is_cancelled(j, FREMEN, rule) ? rule : NO_RULE;
}

static void grant(Judgment *j, Faction to)
{
    settle_revivals_bought(j, to);
    amend(j, SAY(RULE_FREMEN_ALLIANCE_REVIVAL, "the Fremen extend their free revival to {0} for this turn",
                 FACTION(to)))
        ->factions[to]
        .this_turn.free_revival_granted = true;
}

void fremen_grant_free_revivals(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_FREMEN_ALLIANCE_REVIVAL;
    const Faction by = revival->by;
    const TurnFacts *turn = &facts_of(j, by)->this_turn;
    if (!allied(j, by, FREMEN)) {
        rule_out(j, FREMEN, QUESTION_FREE_REVIVAL, NO_FACTION,
                 SAY(rule, "the Fremen give free revivals only to their ally, which {0} [0:is|are] not",
                     FACTION(by)));
    } else if (claimed(j, FREMEN, QUESTION_FREE_REVIVAL)) {
        grant(j, by);
    } else if (withheld(j, FREMEN, QUESTION_FREE_REVIVAL) && !ally_was_granted(j, by)) {
        say(j, SAY(rule, "the Fremen choose not to extend their free revival to {0}", FACTION(by)));
        waive(j, rule);
    } else if (!ally_was_granted(j, by) && !is_cancelled(j, FREMEN, rule) &&
               group_size(revival->forces) + group_size(turn->revived) > faction_info(by)->free_revival) {
        assume(j, &turn->free_revival_granted,
               NOTE("the Fremen let {0} revive 3 forces free (`fremen.free_revival: pass` withholds it)",
                    FACTION(by)));
        grant(j, by);
    } else if (!ally_was_granted(j, by)) {
        waive(j, rule);
    }
}

void karama_on_fremen_grant(Judgment *j, const Revival *revival)
{
    if (ally_was_granted(j, revival->by))
        advantage(j, FREMEN, RULE_FREMEN_ALLIANCE_REVIVAL);
}
