#include "input/syntax/json_memory.h"

#include <pthread.h>

#include "input/syntax/guard.h"

/* Set only while a document is parsed. */
static _Thread_local Arena *lender;

/* Jansson has one allocator for the whole process, so a program that uses it too keeps its own. */
static json_malloc_t usual_allocate;
static json_free_t usual_release;

static void *allocate(size_t size)
{
    return lender ? arena_take(lender, size) : usual_allocate(size);
}

static void release(void *block)
{
    if (!lender)
        usual_release(block);
}

static void install(void)
{
    json_get_alloc_funcs(&usual_allocate, &usual_release);
    json_set_alloc_funcs(allocate, release);
}

static void stop_lending(void *unused)
{
    (void)unused;
    lender = NULL;
}

json_t *json_load_in_arena(Arena *arena, const char *text, size_t length, size_t flags, json_error_t *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install);
    Guard guard;
    guard_begin(&guard, stop_lending, NULL);
    lender = arena;
    json_t *value = json_loadb(text, length, flags, error);
    lender = NULL;
    guard_end(&guard);
    return value;
}
