#include "input/paths.h"

#include "input/synonyms.h"
#include "input/syntax/bounds.h"

void node_put(Arena *arena, Node *map, Node *key, Node *value, SameKey same)
{
    const Node old = *map;
    map->kind = NODE_MAP;
    node_make_room(arena, map, old.count + 1);
    map->count = 0;
    bool put = false;
    for (size_t i = 0; i <= old.count; i++) {
        const bool replaced = i == old.count || same(old.keys[i]->text, key->text);
        if (replaced && put)
            continue;
        map->keys[map->count] = replaced ? key : old.keys[i];
        map->items[map->count++] = replaced ? value : old.items[i];
        put = put || replaced;
    }
}

size_t step_length(const char *path)
{
    size_t length = 0;
    while (path[length] && (path[length] != '.' || path[length + 1] == ' '))
        length++;
    return length;
}

/* The map under `key`, made if need be; NULL on failure. */
static Node *map_under(Intake *in, Node *map, Node *key)
{
    size_t index = 0;
    while (index < map->count && !same_key(map->keys[index]->text, key->text))
        index++;
    Node *old = index < map->count ? map->items[index] : NULL;
    if (old && old->kind == NODE_MAP)
        return old;
    if (old && old->kind != NODE_EMPTY && !is_digits(old->text)) {
        node_fault(key, in->error, "`%s` holds %s, so a dot cannot reach into it", key->text,
                   old->kind == NODE_LIST ? "a list" : "a single value");
        diagnostic_help(in->error, "give the whole of `%s` a new value", key->text);
        return NULL;
    }
    Node *made = node_at(in->arena, key, NODE_MAP, "");
    if (old && is_digits(old->text))
        node_put(in->arena, made, node_at(in->arena, old, NODE_SCALAR, "regular"), old, same_key);
    if (old)
        map->items[index] = made;
    else
        node_put(in->arena, map, key, made, same_key);
    return made;
}

Node *path_steps(Intake *in, const Node *path)
{
    Node *steps = node_at(in->arena, path, NODE_LIST, "");
    for (const char *at = path->text; steps->count < MAX_DEPTH; at++) {
        const size_t length = step_length(at);
        if (length == 0) {
            node_fault(path, in->error, "a name is missing in the key `%s`", path->text);
            diagnostic_help(in->error, "put one dot between names, as in `forces.elite`");
            return NULL;
        }
        node_append(in->arena, steps, scalar_within(in->arena, path, at, length));
        at += length;
        if (!*at)
            return steps;
    }
    diagnose_bound(in->error, BOUND_DEPTH);
    node_locate(path, in->error);
    return NULL;
}

bool node_put_path(Intake *in, Node *map, const Node *steps, Node *value)
{
    for (size_t i = 0; map && i + 1 < steps->count; i++)
        map = map_under(in, map, steps->items[i]);
    if (map)
        node_put(in->arena, map, steps->items[steps->count - 1], value, same_key);
    return map != NULL;
}
