#include "judge/outcome.h"

#include <string.h>

static bool positions_agree(const Position *a, const Position *b)
{
    if (memcmp((const char *)a, (const char *)b, sizeof *a) == 0)
        return true;
    if (positions_are_aligned(a, b))
        return records_equal(&POSITION_RECORD, a, b);
    Position aligned_a = *a, aligned_b = *b;
    positions_align(&aligned_a, &aligned_b);
    return records_equal(&POSITION_RECORD, &aligned_a, &aligned_b);
}

bool outcomes_agree(const Outcome *a, const Outcome *b)
{
    if (a->verdict != b->verdict || a->action_index != b->action_index)
        return false;
    if (a->verdict == VERDICT_PENDING && !choice_keys_equal(&a->pending.key, &b->pending.key))
        return false;
    return records_equal(&RESULT_RECORD, &a->result, &b->result) &&
           positions_agree(&a->position, &b->position);
}

void outcome_free(Outcome *outcome)
{
    arena_free(&outcome->arena);
}
