#include "allocator.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>

void *real_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *real_realloc(void *block, size_t size) __asm__("__libc_realloc");
void real_free(void *block) __asm__("__libc_free");

volatile Allocator allocator;

static bool granted(bool is_new)
{
    if (++allocator.requests == allocator.doomed) {
        errno = ENOMEM;
        return false;
    }
    allocator.live += is_new;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *malloc(size_t size)
{
    return granted(true) ? real_realloc(NULL, size) : NULL;
}

void *calloc(size_t count, size_t size)
{
    return granted(true) ? real_calloc(count, size) : NULL;
}

void *realloc(void *block, size_t size)
{
    return granted(!block) ? real_realloc(block, size) : NULL;
}

void free(void *block)
{
    allocator.live -= block != NULL;
    real_free(block);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
