/* Who has a Leader Skill. Each skill's effect lives with the phase in which it is used. */
#ifndef MENTAT_RULES_MODULES_SKILLS_SKILLS_H
#define MENTAT_RULES_MODULES_SKILLS_SKILLS_H

#include "judge/judgment.h"

/* Whether it has the standing half, which a captive gives to nobody. */
bool has_skill(Judgment *j, Faction faction, Skill skill);

/* One of the two cards drawn from those that no leader has; `first` is the other, once it is drawn. */
Skill draw_skill(Judgment *j, Faction by, Skill first, Rule why);

#endif
