#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static _Thread_local ExhaustionHandler exhaustion_handler;
static _Thread_local Inventory *open_inventory;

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

void memory_open_inventory(Inventory *inventory)
{
    open_inventory = inventory;
}

void memory_close_inventory(bool free_entries)
{
    for (size_t i = 0; free_entries && i < open_inventory->count; i++)
        free(open_inventory->blocks[i]);
    free((void *)open_inventory->blocks);
    *open_inventory = (Inventory){0};
    open_inventory = NULL;
}

/* Comes before the allocation, so that no block is ever without its entry. */
static void make_room_in_inventory(void)
{
    if (!open_inventory || open_inventory->count < open_inventory->capacity)
        return;
    const size_t wanted = 2 * open_inventory->capacity + 32;
    void **blocks = (void **)realloc((void *)open_inventory->blocks, wanted * sizeof *blocks);
    if (!blocks)
        memory_exhausted();
    open_inventory->blocks = blocks;
    open_inventory->capacity = wanted;
}

/* NULL if it has none. The newest blocks are the likeliest. */
static void **entry_of(const void *block)
{
    for (size_t i = open_inventory && block ? open_inventory->count : 0; i-- > 0;)
        if (open_inventory->blocks[i] == block)
            return &open_inventory->blocks[i];
    return NULL;
}

static void *record(void *block, void **entry)
{
    if (!block)
        memory_exhausted();
    if (open_inventory)
        *(entry ? entry : &open_inventory->blocks[open_inventory->count++]) = block;
    return block;
}

void *memory_zeroed(size_t size)
{
    make_room_in_inventory();
    return record(calloc(1, size ? size : 1), NULL);
}

void *memory_resize(void *block, size_t size)
{
    make_room_in_inventory();
    void **entry = entry_of(block);
    return record(realloc(block, size ? size : 1), entry);
}

void memory_free(void *block)
{
    void **entry = entry_of(block);
    if (entry)
        *entry = open_inventory->blocks[--open_inventory->count];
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

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash;
}
