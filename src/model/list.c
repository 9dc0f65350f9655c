#include "model/list.h"

#include <string.h>

static _Thread_local unsigned long overflows;

unsigned long list_overflows(void)
{
    return overflows;
}

static int index_among(const Id *items, int count, Id id)
{
    for (int i = 0; i < count; i++)
        if (items[i] == id)
            return i;
    return -1;
}

static int copies_among(const Id *items, int count, Id id)
{
    int copies = 0;
    for (int i = 0; i < count; i++)
        copies += items[i] == id;
    return copies;
}

static bool insert(Id *items, uint16_t *count, int capacity, int index, Id id)
{
    if (*count == capacity) {
        overflows++;
        return false;
    }
    memmove(items + index + 1, items + index, (size_t)(*count - index) * sizeof *items);
    items[index] = id;
    ++*count;
    return true;
}

static Id take(Id *items, uint16_t *count, int index)
{
    if (index < 0 || index >= *count)
        return 0;
    const Id taken = items[index];
    --*count;
    memmove(items + index, items + index + 1, (size_t)(*count - index) * sizeof *items);
    items[*count] = 0;
    return taken;
}

int list_index(const List *list, Id id)
{
    return index_among(list->items, list->count, id);
}

int list_copies(const List *list, Id id)
{
    return copies_among(list->items, list->count, id);
}

bool list_add(List *list, Id id)
{
    int index = 0;
    while (index < list->count && list->items[index] <= id)
        index++;
    return insert(list->items, &list->count, LIST_CAPACITY, index, id);
}

bool list_include(List *list, Id id)
{
    return list_has(list, id) || list_add(list, id);
}

bool list_append(List *list, Id id)
{
    return insert(list->items, &list->count, LIST_CAPACITY, list->count, id);
}

bool list_remove(List *list, Id id)
{
    return take(list->items, &list->count, list_index(list, id)) != 0;
}

int pile_index(const Pile *pile, Id id)
{
    return index_among(pile->items, pile->count, id);
}

int pile_copies(const Pile *pile, Id id)
{
    return copies_among(pile->items, pile->count, id);
}

bool pile_insert(Pile *pile, int index, Id id)
{
    return insert(pile->items, &pile->count, PILE_CAPACITY, index, id);
}

bool pile_append(Pile *pile, Id id)
{
    return pile_insert(pile, pile->count, id);
}

Id pile_take(Pile *pile, int index)
{
    return take(pile->items, &pile->count, index);
}
