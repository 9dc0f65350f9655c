#include "judge/seed.h"

#include "judge/state.h"

bool is_seeded(const Judgment *j)
{
    return j->proposal->seeded;
}
