/* The rules that `in_force` can hold. */
#ifndef MENTAT_RULES_COMMON_IN_FORCE_H
#define MENTAT_RULES_COMMON_IN_FORCE_H

#include "judge/judgment.h"

/* Any other rule listed there is an error, since it would change nothing. */
void check_in_force(Judgment *j);

#endif
