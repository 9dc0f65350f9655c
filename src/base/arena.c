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

enum { ALIGNMENT = alignof(uint64_t), FIRST_CAPACITY = 4 };

/* Blocks double in size, so that a small arena stays within a few pages. */
enum { FIRST_BLOCK = 16 * 1024, LAST_BLOCK = 64 * 1024, LARGE_PIECE = 48 * 1024 };

struct ArenaBlock {
    ArenaBlock *older;
    size_t used, size;
    alignas(uint64_t) unsigned char bytes[];
};

static void add_block(Arena *arena, size_t least)
{
    size_t size = FIRST_BLOCK;
    while (size < least || (size < LAST_BLOCK && arena->newest && size <= arena->newest->size))
        size *= 2;
    ArenaBlock *block = memory_resize(NULL, sizeof *block + size);
    *block = (ArenaBlock){.older = arena->newest, .size = size};
    arena->newest = block;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
}

/* In a block of its own, behind the one in use. The system zeroes it, so pages not yet used cost nothing. */
static void *take_large(Arena *arena, size_t size)
{
    ArenaBlock *block = memory_zeroed(sizeof *block + size);
    block->older = arena->newest->older;
    arena->newest->older = block;
    return block->bytes;
}

/* Only a large piece comes zeroed. */
void *arena_take_unzeroed(Arena *arena, size_t size)
{
    const size_t rounded = (size + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    const bool large = size > LARGE_PIECE;
    if (!arena->newest || (!large && arena->newest->size - arena->newest->used < rounded))
        add_block(arena, large ? 0 : rounded);
    if (large)
        return take_large(arena, size);
    void *taken = arena->newest->bytes + arena->newest->used;
    arena->newest->used += rounded;
    ASAN_UNPOISON_MEMORY_REGION(taken, size);
    return taken;
}

void *arena_take(Arena *arena, size_t size)
{
    void *taken = arena_take_unzeroed(arena, size);
    return size > LARGE_PIECE ? taken : memset(taken, 0, size);
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    char *copy = memcpy(arena_take_unzeroed(arena, length + 1), text, length);
    copy[length] = '\0';
    return copy;
}

char *arena_copy(Arena *arena, const char *text)
{
    return arena_text(arena, text, strlen(text));
}

char *arena_keep(Arena *arena, Text *text)
{
    char *kept = arena_text(arena, text_chars(text), text->length);
    text_free(text);
    return kept;
}

const char *arena_format(Arena *arena, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    return arena_keep(arena, &text);
}

void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size)
{
    if (!items)
        items = arena_take_unzeroed(arena, FIRST_CAPACITY * item_size);
    else if (count >= FIRST_CAPACITY && (count & (count - 1)) == 0)
        items = memcpy(arena_take_unzeroed(arena, 2 * count * item_size), items, count * item_size);
    memset((char *)items + count * item_size, 0, item_size);
    return items;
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
