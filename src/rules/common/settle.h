#ifndef MENTAT_RULES_COMMON_SETTLE_H
#define MENTAT_RULES_COMMON_SETTLE_H

#include "judge/judgment.h"

/*
 * What happens at once, in any phase, when forces have come or gone. It follows every action; call it within
 * one where a later step depends on it.
 */
void settle(Judgment *j);

#endif
