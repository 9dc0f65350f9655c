/* YAML's merge key, `<<`. */
#include "input/syntax/yaml_tree.h"

#include <string.h>

#include "base/memory.h"
#include "base/name.h"

/* A hash set of names, which keeps merging linear. */
typedef struct Names {
    const char **slots;
    size_t size;
} Names;

static const char **slot_for(const Names *names, const char *name)
{
    const NameKey key = name_key(name);
    size_t slot = hash_bytes(0, key.chars, strlen(key.chars)) % names->size;
    while (names->slots[slot] && !name_equal(names->slots[slot], name))
        slot = (slot + 1) % names->size;
    return &names->slots[slot];
}

/* The names are noted afterwards, so that a key repeated within `from` stays repeated. */
static void add_new_pairs(Node *map, const Node *from, const Names *names)
{
    const size_t first = map->count;
    for (size_t i = 0; i < from->count; i++) {
        if (!*slot_for(names, from->keys[i]->text)) {
            map->keys[map->count] = from->keys[i];
            map->items[map->count++] = from->items[i];
        }
    }
    for (size_t i = first; i < map->count; i++)
        *slot_for(names, map->keys[i]->text) = map->keys[i]->text;
}

void yaml_merge(Arena *arena, Node *map, const Node *merged)
{
    size_t pairs = map->count;
    for (size_t i = 0; i < merged->count; i++)
        pairs += merged->items[i]->count;
    const Node own = *map;
    node_make_room(arena, map, pairs);
    map->count = 0;
    const Names names = {memory_zeroed((2 * pairs + 1) * sizeof(const char *)), 2 * pairs + 1};
    add_new_pairs(map, &own, &names);
    for (size_t i = 0; i < merged->count; i++)
        add_new_pairs(map, merged->items[i], &names);
    memory_free((void *)names.slots);
}
