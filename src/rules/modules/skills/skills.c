#include "rules/modules/skills/skills.h"

#include "rules/rules.h"

/* The living leader with this skill whom the faction holds, as a captive too; or NO_LEADER. */
static Leader skilled_leader(const Judgment *j, Faction faction, Skill skill)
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

static bool is_in_deck(const Judgment *j, Skill skill)
{
    EACH_LEADER (leader) {
        if (now(j)->leaders[leader].skill == skill)
            return false;
    }
    return true;
}

Skill draw_skill(Judgment *j, Faction by, Skill first, Rule why)
{
    Ask *q = question(j, NO_FACTION, QUESTION_CHANCE_NEW_SKILL,
                      SAY(why, "which skill card [0:does|do] {0} draw {1}?", FACTION(by),
                          WORDS(first ? "second" : "first")));
    EACH_ID (skill, VOCABULARY_SKILL) {
        if (skill != first && is_in_deck(j, skill))
            offer_value(q, skill);
    }
    return ask(q)->terms.new_skill;
}
