#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"

/* Under AddressSanitizer, only what has been taken may be touched, and a gap follows each piece. */
#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define ARENA_IS_WATCHED
#endif
#endif
#if defined(ARENA_IS_WATCHED) || defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { GAP = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { GAP = 0 };
#endif

enum { ALIGNMENT = alignof(uint64_t), BLOCK_SIZE = 96 * 1024, FIRST_CAPACITY = 4 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used;
    alignas(uint64_t) unsigned char bytes[];
};

static void add_block(Arena *arena)
{
    ArenaBlock *block = memory_resize(NULL, sizeof *block + BLOCK_SIZE);
    *block = (ArenaBlock){.older = arena->newest};
    arena->newest = block;
    ASAN_POISON_MEMORY_REGION(block->bytes, BLOCK_SIZE);
}

/* In a block of its own, behind the one in use. The system zeroes it, so pages not yet used cost nothing. */
static void *take_large(Arena *arena, size_t size)
{
    ArenaBlock *block = memory_zeroed(sizeof *block + size);
    block->older = arena->newest->older;
    arena->newest->older = block;
    return block->bytes;
}

void *arena_take(Arena *arena, size_t size)
{
    const size_t rounded = (size + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    const bool large = rounded > BLOCK_SIZE / 2;
    if (!arena->newest || (!large && BLOCK_SIZE - arena->newest->used < rounded))
        add_block(arena);
    if (large)
        return take_large(arena, size);
    void *taken = arena->newest->bytes + arena->newest->used;
    arena->newest->used += rounded;
    ASAN_UNPOISON_MEMORY_REGION(taken, size);
    return memset(taken, 0, size);
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_take(arena, length + 1), text, length);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size)
{
    if (!items)
        return arena_take(arena, FIRST_CAPACITY * item_size);
    const bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return full ? memcpy(arena_take(arena, 2 * count * item_size), items, count * item_size) : items;
}

void arena_clear(Arena *arena)
{
    if (!arena->newest)
        return;
    while (arena->newest->older) {
        ArenaBlock *block = arena->newest->older;
        arena->newest->older = block->older;
        memory_free(block);
    }
    ASAN_POISON_MEMORY_REGION(arena->newest->bytes, arena->newest->used);
    arena->newest->used = 0;
}

void arena_free(Arena *arena)
{
    arena_clear(arena);
    memory_free(arena->newest);
    arena->newest = NULL;
}
