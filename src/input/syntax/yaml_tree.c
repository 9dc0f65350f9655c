#include "input/syntax/yaml_tree.h"

#include <setjmp.h>
#include <string.h>

#include "base/guard.h"
#include "input/syntax/bounds.h"

/* Each use of a long text counts as a node for this many bytes, or aliases could multiply it unbounded. */
enum { ALIASED_BYTES_PER_NODE = 256 };

typedef struct Anchor {
    const char *name;
    const Node *node; /* of no length until its end has been read */
} Anchor;

typedef struct Builder {
    Arena *arena;
    const NodeSource *source;
    const char *text;
    Diagnostic *error;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t nodes, anchor_count;
    Anchor *anchors;
    Node **open; /* the items so far of each list and map that has not ended, and each item's key before it */
    size_t open_count, open_capacity;
    jmp_buf failed;
} Builder;

bool yaml_means_empty(const char *text)
{
    return !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 ||
           strcmp(text, "NULL") == 0;
}

static yaml_event_type_t next_event(Builder *builder)
{
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(&builder->parser, &builder->event))
        return builder->event.type;
    /* Where a copy of a string fails, libyaml stops without naming an error. */
    if (builder->parser.error == YAML_MEMORY_ERROR || !builder->parser.problem)
        memory_exhausted();
    yaml_fault(builder->source, builder->text, &builder->parser, builder->error);
    longjmp(builder->failed, 1);
}

static Node *node_at_event(const Builder *builder, NodeKind kind)
{
    const size_t start = builder->event.start_mark.index, end = builder->event.end_mark.index;
    return node_new(builder->arena, kind, builder->source, start, end - start);
}

/* Gives up, once the error has its cause. It is placed at `node`, or without one at the current event. */
_Noreturn static void fail_at(Builder *builder, const Node *node)
{
    node_locate(node ? node : node_at_event(builder, NODE_EMPTY), builder->error);
    longjmp(builder->failed, 1);
}

_Noreturn static void refuse(Builder *builder, Bound bound)
{
    diagnose_bound(builder->error, bound);
    fail_at(builder, NULL);
}

/* Counts a node that has `depth` lists and maps around it. */
static void admit(Builder *builder, NodeKind kind, int depth)
{
    if (depth >= MAX_DEPTH && (kind == NODE_LIST || kind == NODE_MAP))
        refuse(builder, BOUND_DEPTH);
    if (++builder->nodes > MAX_NODES)
        refuse(builder, BOUND_NODES);
}

static void hold_open(Builder *builder, Node *node)
{
    if (builder->open_count == builder->open_capacity)
        builder->open = (Node **)memory_grow((void *)builder->open, builder->open_count,
                                             &builder->open_capacity, sizeof(Node *));
    builder->open[builder->open_count++] = node;
}

/* Gives the list or map all that has been held since `first`. Its size is known only now. */
static void take_items(Builder *builder, Node *node, size_t first)
{
    const size_t held = builder->open_count - first, width = node->kind == NODE_MAP ? 2 : 1;
    node_make_room(builder->arena, node, held / width);
    for (size_t i = 0; i < node->count; i++) {
        if (node->keys)
            node->keys[i] = builder->open[first + width * i];
        node->items[i] = builder->open[first + width * i + width - 1];
    }
    builder->open_count = first;
}

/* An alias gets nodes of its own, so that changing one use leaves the others alone. */
static Node *copy_of(Builder *builder, const Node *original, int depth)
{
    builder->nodes += strlen(original->text) / ALIASED_BYTES_PER_NODE;
    admit(builder, original->kind, depth);
    Node *copy = node_at(builder->arena, original, original->kind, original->text);
    copy->tagged = original->tagged;
    node_make_room(builder->arena, copy, original->count);
    for (size_t i = 0; i < original->count; i++) {
        if (copy->keys)
            copy->keys[i] = copy_of(builder, original->keys[i], depth + 1);
        copy->items[i] = copy_of(builder, original->items[i], depth + 1);
    }
    return copy;
}

static const Node *anchored(Builder *builder, const char *name)
{
    size_t after = builder->anchor_count;
    while (after > 0 && strcmp(builder->anchors[after - 1].name, name) != 0)
        after--;
    if (after > 0 && builder->anchors[after - 1].node->length > 0)
        return builder->anchors[after - 1].node;
    if (after > 0) {
        diagnose(builder->error, "the alias `*%s` is inside the value that it stands for", name);
    } else {
        diagnose(builder->error, "the alias `*%s` has no anchor", name);
        diagnostic_help(builder->error,
                        "mark an earlier value of this case with `&%s`, or put the text in quotes", name);
    }
    fail_at(builder, NULL);
}

static Node *start_node(Builder *builder, NodeKind kind, int depth, const yaml_char_t *anchor,
                        const yaml_char_t *tag)
{
    static const char STANDARD[] = "tag:yaml.org,2002:";
    admit(builder, kind, depth);
    Node *node = node_at_event(builder, kind);
    node->tagged = tag && strcmp((const char *)tag, "!") != 0 &&
                   strncmp((const char *)tag, STANDARD, sizeof STANDARD - 1) != 0;
    if (anchor && builder->anchor_count == MAX_ANCHORS)
        refuse(builder, BOUND_ANCHORS);
    if (anchor)
        *ARENA_APPEND(builder->arena, builder->anchors, builder->anchor_count) =
            (Anchor){arena_copy(builder->arena, (const char *)anchor), node};
    return node;
}

/* Whether the event is a scalar whose text may have a meaning to YAML. */
static bool is_plain_scalar(const yaml_event_t *event)
{
    if (event->type != YAML_SCALAR_EVENT || event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return false;
    return !event->data.scalar.tag || strcmp((const char *)event->data.scalar.tag, YAML_STR_TAG) != 0;
}

/* A key stays as it is written, even `null`. */
static Node *read_scalar(Builder *builder, int depth, bool is_key)
{
    const yaml_event_t *event = &builder->event;
    Node *node = start_node(builder, NODE_SCALAR, depth, event->data.scalar.anchor, event->data.scalar.tag);
    const char *text = (const char *)event->data.scalar.value;
    if (strlen(text) != event->data.scalar.length) {
        diagnose(builder->error, "text cannot hold a NUL character");
        fail_at(builder, node);
    }
    if (!is_key && is_plain_scalar(event) && yaml_means_empty(text))
        node->kind = NODE_EMPTY;
    else
        node->text = arena_text(builder->arena, text, event->data.scalar.length);
    return node;
}

static Node *read_node(Builder *builder, int depth, bool is_key);

/* A merge key's value is one map or a list of them. */
static void note_merged(Builder *builder, Node *merged, Node *value)
{
    for (size_t i = 0; i < (value->kind == NODE_LIST ? value->count : 1); i++) {
        Node *map = value->kind == NODE_LIST ? value->items[i] : value;
        if (map->kind != NODE_MAP) {
            diagnose(builder->error, "`<<` can merge only a map or a list of maps");
            diagnostic_help(builder->error, "write `<<: *name`, where `&name` marks a map");
            fail_at(builder, map);
        }
        merged->tagged |= value->tagged || map->tagged;
        node_append(builder->arena, merged, map);
    }
}

/* Reads the items of a list or the pairs of a map. */
static Node *fill(Builder *builder, Node *node, int depth)
{
    Node merged = {.kind = NODE_LIST};
    const size_t first = builder->open_count;
    node->length = 0;
    while (next_event(builder) !=
           (node->kind == NODE_MAP ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT)) {
        const bool plain = is_plain_scalar(&builder->event);
        Node *key = node->kind == NODE_MAP ? read_node(builder, depth + 1, true) : NULL;
        if (key)
            next_event(builder);
        Node *item = read_node(builder, depth + 1, false);
        if (key && plain && strcmp(key->text, "<<") == 0) {
            note_merged(builder, &merged, item);
            continue;
        }
        if (key)
            hold_open(builder, key);
        hold_open(builder, item);
    }
    take_items(builder, node, first);
    node->tagged |= merged.tagged;
    if (merged.count > 0)
        yaml_merge(builder->arena, node, &merged);
    node->length = (uint32_t)(builder->event.end_mark.index - node->start);
    return node;
}

/* Reads the node that the current event starts, and leaves its last event current. */
static Node *read_node(Builder *builder, int depth, bool is_key)
{
    const yaml_event_t *event = &builder->event;
    if (event->type == YAML_SCALAR_EVENT)
        return read_scalar(builder, depth, is_key);
    if (event->type == YAML_ALIAS_EVENT)
        return copy_of(builder, anchored(builder, (const char *)event->data.alias.anchor), depth);
    Node *node = event->type == YAML_MAPPING_START_EVENT
                     ? start_node(builder, NODE_MAP, depth, event->data.mapping_start.anchor,
                                  event->data.mapping_start.tag)
                     : start_node(builder, NODE_LIST, depth, event->data.sequence_start.anchor,
                                  event->data.sequence_start.tag);
    return fill(builder, node, depth);
}

static Node *read_stream(Builder *builder)
{
    if (setjmp(builder->failed))
        return NULL;
    next_event(builder); /* the stream starts */
    if (next_event(builder) == YAML_STREAM_END_EVENT)
        return node_at_event(builder, NODE_EMPTY);
    next_event(builder);
    Node *root = read_node(builder, 0, false);
    next_event(builder); /* the document ends */
    if (next_event(builder) == YAML_STREAM_END_EVENT)
        return root;
    diagnose(builder->error, "a second document cannot start here");
    fail_at(builder, NULL);
}

static void close_builder(void *state)
{
    Builder *builder = state;
    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
    memory_free((void *)builder->open);
}

Node *yaml_tree_parse(Arena *arena, const NodeSource *source, const char *respelt, Diagnostic *error)
{
    Builder builder = {
        .arena = arena, .source = source, .text = respelt ? respelt : source->text, .error = error};
    if (!yaml_parser_initialize(&builder.parser))
        memory_exhausted();
    yaml_parser_set_encoding(&builder.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)builder.text,
                                 respelt ? strlen(respelt) : source->length);
    Guard guard;
    guard_begin(&guard, close_builder, &builder);
    Node *root = read_stream(&builder);
    guard_finish(&guard);
    return root;
}
