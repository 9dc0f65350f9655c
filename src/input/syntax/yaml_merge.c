/* YAML's merge key, `<<`. */
#include "input/syntax/yaml_tree.h"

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
    uint64_t hash = 0xCBF29CE484222325U;
    for (const char *at = key.chars; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 0x100000001B3U;
    size_t slot = hash % names->size;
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

/* A merge key's value is one map or a list of them. */
static size_t map_count(const Node *value)
{
    return value->kind == NODE_LIST ? value->count : 1;
}

static const Node *map_at(const Node *value, size_t index)
{
    return value->kind == NODE_LIST ? value->items[index] : value;
}

static bool count_pairs(const Node *merged, size_t *pairs, Diagnostic *error)
{
    for (size_t i = 0; i < merged->count; i++) {
        for (size_t j = 0; j < map_count(merged->items[i]); j++) {
            const Node *from = map_at(merged->items[i], j);
            if (from->kind != NODE_MAP) {
                node_fault(from, error, "`<<` can merge only a map or a list of maps");
                diagnostic_help(error, "write `<<: *name`, where `&name` marks a map");
                return false;
            }
            *pairs += from->count;
        }
    }
    return true;
}

bool yaml_merge(Arena *arena, Node *map, const Node *merged, Diagnostic *error)
{
    size_t pairs = map->count;
    if (!count_pairs(merged, &pairs, error))
        return false;
    const Node own = *map;
    map->keys = arena_take(arena, pairs * sizeof(Node *));
    map->items = arena_take(arena, pairs * sizeof(Node *));
    map->count = 0;

    const size_t size = 2 * pairs + 1;
    const Names names = {memory_zeroed(size * sizeof(const char *)), size};
    add_new_pairs(map, &own, &names);
    for (size_t i = 0; i < merged->count; i++)
        for (size_t j = 0; j < map_count(merged->items[i]); j++)
            add_new_pairs(map, map_at(merged->items[i], j), &names);
    memory_free(names.slots);
    return true;
}
