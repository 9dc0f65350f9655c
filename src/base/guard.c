#include "base/guard.h"

static _Thread_local Guard *innermost;

static void tidy_and_pass_on(void)
{
    guard_finish(innermost);
    memory_exhausted();
}

void guard_begin(Guard *guard, void (*tidy)(void *state), void *state)
{
    *guard = (Guard){tidy, state, innermost, memory_on_exhaustion(tidy_and_pass_on)};
    innermost = guard;
}

void guard_finish(const Guard *guard)
{
    innermost = guard->outer;
    memory_on_exhaustion(guard->outer_handler);
    guard->tidy(guard->state);
}
