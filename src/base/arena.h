/* Memory that is all released together, such as everything that belongs to one case. */
#ifndef MENTAT_BASE_ARENA_H
#define MENTAT_BASE_ARENA_H

#include <stddef.h>

#include "base/text.h"

typedef struct ArenaBlock ArenaBlock;

/* Zero is an empty arena. */
typedef struct Arena {
    ArenaBlock *newest;
} Arena;

/* Aligned for anything up to 64 bits wide, valid until the arena is cleared, and never NULL. The first
 * zeroes. */
void *arena_take(Arena *arena, size_t size);
void *arena_take_unzeroed(Arena *arena, size_t size);
char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_copy(Arena *arena, const char *text);
char *arena_keep(Arena *arena, Text *text); /* frees it */
const char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns `items`, moved if need be, with one more, zeroed, after `count`. Only for arrays grown by it from
 * NULL. */
void *arena_grow(Arena *arena, void *items, size_t count, size_t item_size);

/* Grows such an array and its `count`, and points to the new item. Name neither elsewhere in the statement.
 */
#define ARENA_APPEND(arena, items, count) \
    ((items) = arena_grow(arena, (void *)(items), count, sizeof(__typeof__(*(items)))), &(items)[(count)++])

/* Invalidates all that was taken, and keeps one block for the next use. */
void arena_clear(Arena *arena);
void arena_free(Arena *arena);

#endif
