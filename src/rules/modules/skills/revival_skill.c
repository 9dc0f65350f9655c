#include "rules/modules/skills/revival_skill.h"

#include "rules/common/leaders.h"
#include "rules/modules/skills/skills.h"
#include "rules/rules.h"

/* Why the revival earns no draw; NULL if it earns one. */
static const char *bar_to_drawing(const Judgment *j, Faction by, Leader revived)
{
    if (leader_info(revived)->faction != by)
        return "a ghola of another faction's leader earns none";
    if (revived == LEADER_AUDITOR)
        return "the Auditor cannot have one";
    EACH_OF_FIVE (leader, by) {
        if (leader_facts(j, leader)->skill && !is_dead(j, leader))
            return "the faction has a skill already";
    }
    return NULL;
}

void offer_skill_on_revival(Judgment *j, Faction by, Leader leader)
{
    const Rule rule = RULE_LEADER_SKILLS_REVIVAL;
    if (!module(j, MODULE_LEADER_SKILLS))
        return;
    const char *bar = bar_to_drawing(j, by, leader);
    if (bar) {
        decline(j, by, QUESTION_DRAW_SKILLS, NO_FACTION,
                SAY(rule, "no skill is drawn for {0}: {1}", LEADER(leader), WORDS(bar)));
        return;
    }
    if (!wishes(j, by, QUESTION_DRAW_SKILLS, NO_FACTION, REPLY_DRAW,
                SAY(rule, "[0:does|do] {0} draw two skill cards for {1}?", FACTION(by), LEADER(leader))))
        return;
    const Skill first = draw_skill(j, by, NO_SKILL, rule), second = draw_skill(j, by, first, rule);
    Ask *q = question(j, by, QUESTION_NEW_SKILL,
                      SAY(rule, "which of the two skills does {0} get?", LEADER(leader)));
    offer_value(q, first);
    offer_value(q, second);
    const Skill kept = ask(q)->terms.new_skill;
    amend(j, SAY(rule, "{0} gets the skill {1}, and the other card is shuffled back", LEADER(leader),
                 NAMED(VOCABULARY_SKILL, kept)))
        ->leaders[leader]
        .skill = kept;
}
