/* The CHOAM Charity phase. */
#ifndef MENTAT_RULES_PHASES_CHARITY_CHARITY_H
#define MENTAT_RULES_PHASES_CHARITY_CHARITY_H

/* What Charity brings a faction's spice up to. */
enum { CHARITY_LEVEL = 2 };

#endif
