/* What the files of the Leader Skills share with one another. */
#ifndef MENTAT_RULES_MODULES_SKILLS_PARTS_H
#define MENTAT_RULES_MODULES_SKILLS_PARTS_H

#include "judge/judgment.h"

/* skills.c */
/* Whether it has the standing half, which a captive gives to nobody. */
bool has_skill(Judgment *j, Faction faction, Skill skill);

#endif
