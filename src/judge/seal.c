#include "judge/seal.h"

#include "judge/state.h"

void seal(Judgment *j, FactionSet seen_by)
{
    j->action.seal = (Audience){.limited = true, .sealed = true, .seen_by = seen_by};
}

void end_seal(Judgment *j)
{
    j->action.seal = (Audience){0};
}

static void publish(Say *sentence)
{
    if (sentence->audience.sealed)
        sentence->audience = (Audience){0};
}

void break_seals(Judgment *j)
{
    Outcome *out = j->out;
    end_seal(j);
    for (size_t i = out->steps.count; i > 0 && out->steps.items[i - 1].action_index == out->action_index; i--)
        publish(&out->steps.items[i - 1].say);
    for (size_t i = 0; i < out->assumption_count; i++)
        publish(&out->assumptions[i].say);
    memset(j->action.sealed_for, 0, sizeof j->action.sealed_for);
    out->plans_revealed = true;
}

void unseal_ruling(Judgment *j, Ruling ruling)
{
    j->action.sealed_for[ruling] = 0;
}

void await_plans(Judgment *j)
{
    if (!j->proposal->plans_sealed)
        return;
    stop_if_illegal(j);
    j->out->pending = (Pending){.say = *SAY(RULE_BATTLE_PLAN, "play waits for the plans to be revealed")};
    stop(j, VERDICT_PENDING);
}
