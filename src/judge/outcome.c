#include "judge/outcome.h"

#include <string.h>

static bool positions_agree(const Position *a, const Position *b)
{
    Position rooms[2];
    return records_equal(&POSITION_RECORD, aligned_with(a, b, &rooms[0]), aligned_with(b, a, &rooms[1]));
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

static bool lines_are_identical(const Steps *a, const Steps *b)
{
    return a->count == b->count && (!a->count || memcmp((const char *)a->items, (const char *)b->items,
                                                        a->count * sizeof(Step)) == 0);
}

bool summaries_are_identical(const Outcome *a, const Outcome *b)
{
    if (a->verdict == VERDICT_ILLEGAL)
        return b->verdict == VERDICT_ILLEGAL && lines_are_identical(&a->violations, &b->violations);
    return a->verdict == VERDICT_LEGAL && b->verdict == VERDICT_LEGAL &&
           lines_are_identical(&a->headlines, &b->headlines);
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
