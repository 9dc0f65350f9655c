#include "input/syntax/node.h"

#include "base/name.h"
#include "input/syntax/json_tree.h"
#include "input/syntax/source.h"

Node *node_get(const Node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (size_t i = 0; i < map->count; i++)
        if (name_equal(map->keys[i]->text, key))
            return map->items[i];
    return NULL;
}

void node_locate(const Node *node, Diagnostic *diagnostic)
{
    if (!node || !node->source)
        return;
    const NodeSource *source = node->source;
    const Span span = source->kind == SOURCE_JSON ? json_span(source, node->start)
                                                  : source_span(source, node->start, node->length);
    source_locate(source, span, diagnostic);
}

bool node_fault(const Node *node, Diagnostic *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(error, format, arguments);
    va_end(arguments);
    node_locate(node, error);
    return false;
}

Node *node_at(Arena *arena, const Node *place, NodeKind kind, const char *text)
{
    Node *node = node_new(arena, kind, place->source, place->start, place->length);
    node->text = text;
    return node;
}

void node_make_room(Arena *arena, Node *node, size_t count)
{
    const bool is_map = node->kind == NODE_MAP;
    node->count = (uint32_t)count;
    node->items = count ? (Node **)arena_take_unzeroed(arena, (1 + is_map) * count * sizeof(Node *)) : NULL;
    node->keys = count && is_map ? node->items + count : NULL;
}

void node_append(Arena *arena, Node *list, Node *item)
{
    *ARENA_APPEND(arena, list->items, list->count) = item;
}
