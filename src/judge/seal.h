/*
 * What is judged before it is revealed, such as a Battle Plan. Under a seal every step, violation, assumption
 * and question is known to a few factions alone, so the rules that check it need mark nothing themselves.
 */
#ifndef MENTAT_JUDGE_SEAL_H
#define MENTAT_JUDGE_SEAL_H

#include "judge/judgment.h"

/* Lasts until the next seal() or end_seal(). */
void seal(Judgment *j, FactionSet seen_by);
void end_seal(Judgment *j);

/* Makes public all that was said under a seal. If the action stops before this, it never is. */
void break_seals(Judgment *j);

/* Lets a ruling that was consulted under the seal go on a public step, which gives as much away itself. */
void unseal_ruling(Judgment *j, Ruling ruling);

/* Call before reading a plan. Stops as pending in a case that was drafted without them. */
void await_plans(Judgment *j);

#endif
