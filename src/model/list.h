/* Lists of ids, small enough to sit inside a position. Unused items are 0, so equal lists are equal bytes. */
#ifndef MENTAT_MODEL_LIST_H
#define MENTAT_MODEL_LIST_H

#include "model/vocabulary.h"

enum { LIST_CAPACITY = 15, PILE_CAPACITY = 79 };

typedef struct List {
    uint16_t count;
    Id items[LIST_CAPACITY];
} List;

/* A deck or a discard pile. */
typedef struct Pile {
    uint16_t count;
    Id items[PILE_CAPACITY];
} Pile;

/* The index of the first such item, or -1. */
int list_index(const List *list, Id id);
int list_copies(const List *list, Id id);

static inline bool list_has(const List *list, Id id)
{
    return list->count && list_index(list, id) >= 0;
}

/* Those that add return false, and change nothing, when the list is full; removing, when it lacks the item.
 */
bool list_add(List *list, Id id);     /* in sorted position, as every list that is not `ordered` is kept */
bool list_include(List *list, Id id); /* the same, unless it is there already */
bool list_append(List *list, Id id);
bool list_remove(List *list, Id id);

int pile_index(const Pile *pile, Id id);
int pile_copies(const Pile *pile, Id id);
bool pile_insert(Pile *pile, int index, Id id);
bool pile_append(Pile *pile, Id id);
Id pile_take(Pile *pile, int index);

/* How often this thread has found a list or pile full. Like ferror(), it lets one test cover many additions.
 */
unsigned long list_overflows(void);

#endif
