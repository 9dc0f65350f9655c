/* A new Leader Skill for a revived leader. */
#ifndef MENTAT_RULES_MODULES_SKILLS_REVIVAL_SKILL_H
#define MENTAT_RULES_MODULES_SKILLS_REVIVAL_SKILL_H

#include "judge/judgment.h"

void offer_skill_on_revival(Judgment *j, Faction by, Leader leader);

#endif
