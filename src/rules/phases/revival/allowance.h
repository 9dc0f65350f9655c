/* How many forces a faction may revive this turn, and how many of them are free. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_ALLOWANCE_H
#define MENTAT_RULES_PHASES_REVIVAL_ALLOWANCE_H

#include "judge/judgment.h"

enum { NO_LIMIT = 999 };

typedef struct Allowance {
    int free, limit;
    int free_used, used;
    bool low, recruits, denied; /* what went into `free` */
    Rule grant;
    Rule limit_rule; /* what sets the limit, if it is not the usual one */
    bool low_raises_limit;
} Allowance;

/* `wanted` is how many more it asks for: a ruling is consulted only if that many would feel it. */
Allowance allowance_of(Judgment *j, Faction faction, int wanted);

/* A step for each thing that makes it differ from the faction's printed rate and the usual limit. */
void explain_allowance(Judgment *j, Faction faction, const Allowance *allowance, int wanted);

/* Before the free rate rises: writes down that what was revived beyond the old rate was paid for. */
void settle_revivals_bought(Judgment *j, Faction faction);

#endif
