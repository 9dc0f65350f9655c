/* Tidies a library's state if memory runs out, since the exhaustion handler may jump past its owner. */
#ifndef MENTAT_BASE_GUARD_H
#define MENTAT_BASE_GUARD_H

#include "base/memory.h"

typedef struct Guard Guard;

struct Guard {
    void (*tidy)(void *state);
    void *state;
    Guard *outer;
    ExhaustionHandler outer_handler;
};

/* Guards finish in the reverse of the order in which they began. Finishing one calls `tidy`. */
void guard_begin(Guard *guard, void (*tidy)(void *state), void *state);
void guard_finish(const Guard *guard);

#endif
