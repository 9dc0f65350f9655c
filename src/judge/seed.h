#ifndef MENTAT_JUDGE_SEED_H
#define MENTAT_JUDGE_SEED_H

#include "judge/judgment.h"

/* Whether chance answers its own questions, so that a whole shuffle can be settled without asking anyone. */
bool is_seeded(const Judgment *j);

#endif
