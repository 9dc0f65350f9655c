/* Each faction's first Leader Skill. */
#include "rules/phases/setup/setup.h"
#include "rules/rules.h"

enum { SKILLS_DRAWN = 2 };

static Skill draw_from(Judgment *j, List *deck, Faction faction)
{
    Ask *q =
        question(j, NO_FACTION, QUESTION_CHANCE_NEW_SKILL,
                 SAY(RULE_LEADER_SKILLS_SETUP, "which skill card [0:does|do] {0} draw?", FACTION(faction)));
    for (int i = 0; i < deck->count; i++)
        offer_value(q, deck->items[i]);
    const Skill skill = ask(q)->terms.new_skill;
    list_remove(deck, skill);
    return skill;
}

static void deal_skill(Judgment *j, List *deck, Faction faction)
{
    const Rule rule = RULE_LEADER_SKILLS_SETUP;
    Skill drawn[SKILLS_DRAWN];
    for (int i = 0; i < SKILLS_DRAWN; i++)
        drawn[i] = draw_from(j, deck, faction);
    Ask *q = question(j, faction, QUESTION_STARTING_SKILL,
                      SAY(rule, "which skill [0:does|do] {0} keep, and for which leader?", FACTION(faction)));
    EACH_LEADER (leader) {
        for (int i = 0; i < SKILLS_DRAWN; i++)
            if (leader_info(leader)->faction == faction && !leader_info(leader)->extra)
                offer_terms(q, &(Terms){.new_skill = drawn[i], .leader = leader});
    }
    const Terms *kept = &ask(q)->terms;
    list_add(deck, kept->new_skill == drawn[0] ? drawn[1] : drawn[0]);
    amend(j, SAY(rule,
                 "{0} [0:draws|draw] two skills, [0:gives|give] {1} to {2} and [0:shuffles|shuffle] the "
                 "other back",
                 FACTION(faction), NAMED(VOCABULARY_SKILL, kept->new_skill), LEADER(kept->leader)))
        ->leaders[kept->leader]
        .skill = kept->new_skill;
}

void deal_skills(Judgment *j)
{
    List deck = {0};
    EACH_ID (skill, VOCABULARY_SKILL) {
        list_add(&deck, (Id)skill);
    }
    EACH_PLAYER (faction, now(j)) {
        deal_skill(j, &deck, faction);
    }
}
