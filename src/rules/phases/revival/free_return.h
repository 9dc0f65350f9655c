/* A card's free revival of one leader or of some forces, apart from the turn's ordinary revivals. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_FREE_RETURN_H
#define MENTAT_RULES_PHASES_REVIVAL_FREE_RETURN_H

#include "judge/judgment.h"

typedef struct FreeReturn {
    Faction by;
    const Terms *wanted;
    Rule rule;
    const char *means; /* "with the Tleilaxu Ghola card" */
    int most_forces;
} FreeReturn;

void check_free_return(Judgment *j, const FreeReturn *offer);
void make_free_return(Judgment *j, const FreeReturn *offer);

#endif
