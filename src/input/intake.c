#include "input/intake.h"

#include <string.h>

#include "base/memory.h"

size_t item_count(const Node *node)
{
    return node->kind == NODE_LIST || is_hollow(node) ? node->count : 1;
}

Entry item_at(Entry list, size_t index)
{
    if (list.value->kind == NODE_LIST)
        list.value = list.value->items[index];
    return list;
}

Node *scalar_part(Intake *in, const Node *whole, const char *start, size_t length)
{
    return node_at(in->arena, whole, whole->kind, arena_text(in->arena, start, length));
}

void intake_mark(Intake *in, const void *address, size_t size, Entry entry)
{
    Marks *marks = in->marks;
    if (!marks)
        return;
    if (marks->count == marks->capacity)
        marks->items = memory_grow(marks->items, marks->count, &marks->capacity, sizeof *marks->items);
    const bool at_value = entry.value->kind == NODE_SCALAR || !entry.key;
    marks->items[marks->count++] = (Mark){address, size, at_value ? entry.value : entry.key};
}

const Node *marks_find(const Marks *marks, const void *address)
{
    const Mark *best = NULL;
    for (size_t i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->items[i];
        if ((uintptr_t)address - (uintptr_t)mark->address < mark->size && (!best || mark->size <= best->size))
            best = mark;
    }
    return best ? best->node : NULL;
}

bool wrong_kind(Intake *in, Entry entry, const char *wanted)
{
    static const char *const KINDS[] = {
        [NODE_EMPTY] = "a blank", [NODE_SCALAR] = "", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    const Node *value = entry.value;
    if (value->kind == NODE_SCALAR)
        return node_fault(value, in->error, "`%.80s` takes %s, not `%.80s`", entry.key->text, wanted,
                          value->text);
    return node_fault(value, in->error, "`%.80s` takes %s, not %s", entry.key->text, wanted,
                      KINDS[value->kind]);
}

bool need_map(Intake *in, Entry entry, const char *wanted)
{
    return entry.value->kind == NODE_MAP || is_hollow(entry.value) || wrong_kind(in, entry, wanted);
}

bool given_twice(Intake *in, const Node *key, const char *meaning)
{
    if (strcmp(key->text, meaning) == 0)
        node_fault(key, in->error, "`%s` is given twice", meaning);
    else
        node_fault(key, in->error, "`%s` is given twice, here as `%.80s`", meaning, key->text);
    diagnostic_help(in->error, "keep one of the two, or join them");
    return false;
}
