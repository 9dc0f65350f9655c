#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static _Thread_local ExhaustionHandler exhaustion_handler;

ExhaustionHandler memory_on_exhaustion(ExhaustionHandler handler)
{
    const ExhaustionHandler previous = exhaustion_handler;
    exhaustion_handler = handler;
    return previous;
}

_Noreturn void memory_exhausted(void)
{
    if (exhaustion_handler)
        exhaustion_handler();
    fputs("error: out of memory\n", stderr);
    _Exit(2);
}

void *memory_zeroed(size_t size)
{
    void *block = calloc(1, size ? size : 1);
    if (!block)
        memory_exhausted();
    return block;
}

void *memory_resize(void *block, size_t size)
{
    void *resized = realloc(block, size ? size : 1);
    if (!resized)
        memory_exhausted();
    return resized;
}

void memory_free(void *block)
{
    free(block);
}

void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    const size_t wanted = count < 8 ? 16 : 2 * count;
    items = memory_resize(items, wanted * item_size);
    *capacity = wanted;
    return items;
}
