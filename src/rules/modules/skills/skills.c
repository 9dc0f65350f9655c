#include "rules/modules/skills/skills.h"

#include "rules/rules.h"

Leader skilled_leader(const Judgment *j, Faction faction, Skill skill)
{
    EACH_LEADER (leader) {
        const LeaderFacts *facts = &now(j)->leaders[leader];
        if (facts->skill == skill && !facts->in_tanks && leader_holder(now(j), leader) == faction)
            return leader;
    }
    return NO_LEADER;
}

bool has_skill(Judgment *j, Faction faction, Skill skill)
{
    const Leader leader = skilled_leader(j, faction, skill);
    return leader && (faction != HARKONNEN || leader_info(leader)->faction == HARKONNEN);
}
