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

static bool lines_agree(const Steps *a, const Steps *b)
{
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (!says_name_the_same(&a->items[i].say, &b->items[i].say))
            return false;
    return a->count == b->count;
}

static bool shows_a_secret(const Steps *steps, size_t first)
{
    for (size_t i = first; i < steps->count; i++) {
        const Say *said = &steps->items[i].say;
        bool limited = said->audience.limited;
        for (int k = 0; k < SAY_ARGS; k++)
            limited |= said->args[k].audience.limited;
        if (limited)
            return true;
    }
    return false;
}

bool outcomes_tell_the_same(const Outcome *a, const Outcome *b, size_t first)
{
    if (!outcomes_agree(a, b))
        return false;
    if (a->verdict == VERDICT_ILLEGAL)
        return lines_agree(&a->violations, &b->violations);
    return a->verdict == VERDICT_LEGAL && lines_agree(&a->headlines, &b->headlines) &&
           !shows_a_secret(&a->steps, first) && !shows_a_secret(&b->steps, first);
}

void outcome_free(Outcome *outcome)
{
    arena_free(&outcome->arena);
}

const char *verdict_id(Verdict verdict)
{
    static const char *const IDS[] = {"legal", "illegal", "error", "pending"};
    return IDS[verdict];
}
