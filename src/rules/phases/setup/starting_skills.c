/* Each faction's first Leader Skill. */
#include "rules/phases/setup/powers.h"
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

enum { SKILLS_DRAWN = 2 };

static void deal_skill(Judgment *j, Faction faction)
{
    const Rule rule = RULE_LEADER_SKILLS_SETUP;
    const Skill first = draw_skill(j, faction, NO_SKILL, rule);
    const Skill drawn[SKILLS_DRAWN] = {first, draw_skill(j, faction, first, rule)};
    Ask *q = question(j, faction, QUESTION_STARTING_SKILL,
                      SAY(rule, "which skill [0:does|do] {0} keep, and for which leader?", FACTION(faction)));
    EACH_LEADER (leader) {
        for (int i = 0; i < SKILLS_DRAWN; i++)
            if (leader_info(leader)->faction == faction && !leader_info(leader)->extra)
                offer_terms(q, &(Terms){.new_skill = drawn[i], .leader = leader});
    }
    const Terms *kept = &ask(q)->terms;
    amend(j, SAY(rule,
                 "{0} [0:draws|draw] two skills, [0:gives|give] {1} to {2} and [0:shuffles|shuffle] the "
                 "other back",
                 FACTION(faction), NAMED(VOCABULARY_SKILL, kept->new_skill), LEADER(kept->leader)))
        ->leaders[kept->leader]
        .skill = kept->new_skill;
}

void deal_skills(Judgment *j)
{
    EACH_PLAYER (faction, now(j)) {
        deal_skill(j, faction);
    }
}
