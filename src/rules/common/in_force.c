#include "rules/common/in_force.h"

#include "rules/rules.h"

static bool lasts_for_turn(Rule rule)
{
    static const Rule LASTING[] = {
        RULE_CARD_FAMILY_ATOMICS,     RULE_CARD_RECRUITS,          RULE_CHOAM_KULON,
        RULE_FREMEN_ALLIANCE_REVIVAL, RULE_TLEILAXU_REVIVAL_LIMIT, RULE_NEXUS_BENE_GESSERIT_CUNNING,
        RULE_NEXUS_ECAZ_CUNNING,      RULE_NEXUS_FREMEN_BETRAYAL,  RULE_NEXUS_IXIANS_CUNNING,
    };
    return IDS_HAVE(LASTING, COUNT_OF(LASTING), rule);
}

void check_in_force(Judgment *j)
{
    const List *rules = &now(j)->in_force;
    for (int i = 0; i < rules->count; i++)
        if (!lasts_for_turn(rules->items[i]))
            bad_case(
                j, rules,
                NOTE("`{0:id}` cannot be put in force for a turn", NAMED(VOCABULARY_RULE, rules->items[i])),
                "take it out of `in_force`, and state the action or choice that uses it");
}
