/* All allocation goes through here, so that running out of memory is handled once. */
#ifndef MENTAT_BASE_MEMORY_H
#define MENTAT_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Must not return. Without one, the program prints an error and exits with status 2. */
typedef void (*ExhaustionHandler)(void);

/* Sets the calling thread's handler and returns the one before. */
ExhaustionHandler memory_on_exhaustion(ExhaustionHandler handler);
_Noreturn void memory_exhausted(void);

/* The blocks that a thread has taken and not freed. A handler that jumps away leaves them with no owner. */
typedef struct Inventory {
    void **blocks;
    size_t count, capacity;
} Inventory;

/* Enters the calling thread's blocks in a zeroed `inventory` from now on, until it is closed. */
void memory_open_inventory(Inventory *inventory);
void memory_close_inventory(bool free_entries);

/* Neither returns NULL. The caller frees with memory_free(). */
void *memory_zeroed(size_t size);
void *memory_resize(void *block, size_t size);
void memory_free(void *block);

/* Returns `items`, moved if need be, with room for one more than `count`. */
void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size);

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

#endif
