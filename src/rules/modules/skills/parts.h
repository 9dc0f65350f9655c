/* What the files of the Leader Skills share with one another. */
#ifndef MENTAT_RULES_MODULES_SKILLS_PARTS_H
#define MENTAT_RULES_MODULES_SKILLS_PARTS_H

#include "judge/judgment.h"

/* skills.c */
/* Whether it has the standing half, which a captive gives to nobody. */
bool has_skill(Judgment *j, Faction faction, Skill skill);
/* The sector whose spice a skill acts on; none if the territory has no spice. */
Place choose_spice_pile(Judgment *j, Faction faction, Territory territory, Rule rule);

#endif
