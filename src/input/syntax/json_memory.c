#include "input/syntax/json_memory.h"

#include <pthread.h>

#include "base/memory.h"
#include "input/syntax/guard.h"

/* Set only while a document is parsed. */
static _Thread_local Arena *lender;

static void *allocate(size_t size)
{
    return lender ? arena_take(lender, size) : memory_resize(NULL, size);
}

static void release(void *block)
{
    if (!lender)
        memory_free(block);
}

static void install(void)
{
    json_set_alloc_funcs(allocate, release);
}

void json_use_project_memory(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
}

static void stop_lending(void *unused)
{
    (void)unused;
    lender = NULL;
}

json_t *json_load_in_arena(Arena *arena, const char *text, size_t length, size_t flags, json_error_t *error)
{
    json_use_project_memory();
    Guard guard;
    guard_begin(&guard, stop_lending, NULL);
    lender = arena;
    json_t *value = json_loadb(text, length, flags, error);
    lender = NULL;
    guard_end(&guard);
    return value;
}
