/* The one function that every feature drives: a case and its readings in, an outcome out. */
#ifndef MENTAT_RULES_JUDGE_H
#define MENTAT_RULES_JUDGE_H

#include "judge/outcome.h"

/*
 * `out` borrows from `proposal`. `guide` is NULL, or an earlier outcome of the same case: each answer then
 * stays with the entrant that it was given for, although another reading raises questions in another order.
 * With a guide, `out` keeps the steps and assumptions of its last action only.
 */
void judge(const Case *proposal, const Readings *readings, const Outcome *guide, Outcome *out);

#endif
