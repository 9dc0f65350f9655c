#include "input/syntax/yaml_tree.h"

#include <string.h>
#include <yaml.h>

#include "base/guard.h"
#include "base/utf8.h"
#include "input/syntax/bounds.h"
#include "input/syntax/yaml_fault.h"

/* Each use of a long text counts as a node for this many bytes, or aliases could multiply it unbounded. */
enum { ALIASED_BYTES_PER_NODE = 256 };

typedef struct Anchor {
    const char *name;
    const Node *node; /* NULL until its end has been read */
} Anchor;

typedef struct Builder {
    Arena *arena;
    const NodeSource *source;
    Diagnostic *error;
    YamlOrigin origin;
    yaml_parser_t parser;
    yaml_event_t event;
    size_t nodes, anchor_count;
    Anchor *anchors; /* room for MAX_ANCHORS, once there is one */
    Node **open; /* the items so far of each list and map that has not ended, and each item's key before it */
    size_t open_count, open_capacity;
} Builder;

bool yaml_means_empty(const char *text)
{
    return !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 ||
           strcmp(text, "NULL") == 0;
}

static bool next_event(Builder *builder)
{
    yaml_event_delete(&builder->event);
    if (yaml_parser_parse(&builder->parser, &builder->event))
        return true;
    /* Where a copy of a string fails, libyaml stops without naming an error. */
    if (builder->parser.error == YAML_MEMORY_ERROR || !builder->parser.problem)
        memory_exhausted();
    yaml_fault(builder->source, builder->origin, &builder->parser, builder->error);
    return false;
}

static Node *node_at_event(const Builder *builder, NodeKind kind)
{
    const size_t start = builder->event.start_mark.index, end = builder->event.end_mark.index;
    return node_new(builder->arena, kind, builder->source, builder->origin.characters + start, end - start);
}

static bool refuse(const Builder *builder, Bound bound)
{
    diagnose_bound(builder->error, bound);
    node_locate(node_at_event(builder, NODE_EMPTY), builder->error);
    return false;
}

/* Counts a node that has `depth` lists and maps around it. */
static bool admit(Builder *builder, NodeKind kind, int depth)
{
    if (depth >= MAX_DEPTH && (kind == NODE_LIST || kind == NODE_MAP))
        return refuse(builder, BOUND_DEPTH);
    return ++builder->nodes <= MAX_NODES || refuse(builder, BOUND_NODES);
}

/* An alias gets nodes of its own, so that changing one use leaves the others alone. */
static Node *copy_of(Builder *builder, const Node *original, int depth)
{
    builder->nodes += strlen(original->text) / ALIASED_BYTES_PER_NODE;
    if (!admit(builder, original->kind, depth))
        return NULL;
    Node *copy = arena_take(builder->arena, sizeof *copy);
    *copy = *original;
    copy->items = arena_take(builder->arena, 2 * original->count * sizeof(Node *));
    copy->keys = original->keys ? copy->items + original->count : NULL;
    for (size_t i = 0; i < original->count; i++) {
        copy->items[i] = copy_of(builder, original->items[i], depth + 1);
        if (copy->items[i] && copy->keys)
            copy->keys[i] = copy_of(builder, original->keys[i], depth + 1);
        if (!copy->items[i] || (copy->keys && !copy->keys[i]))
            return NULL;
    }
    return copy;
}

static Node *read_alias(Builder *builder, int depth)
{
    const char *name = (const char *)builder->event.data.alias.anchor;
    for (size_t i = builder->anchor_count; i-- > 0;) {
        const Anchor *anchor = &builder->anchors[i];
        if (strcmp(anchor->name, name) != 0)
            continue;
        if (anchor->node)
            return copy_of(builder, anchor->node, depth);
        node_fault(node_at_event(builder, NODE_EMPTY), builder->error,
                   "the alias `*%s` is inside the value that it stands for", name);
        return NULL;
    }
    node_fault(node_at_event(builder, NODE_EMPTY), builder->error, "the alias `*%s` has no anchor", name);
    diagnostic_help(builder->error,
                    "mark an earlier value of this case with `&%s`, or put the text in quotes", name);
    return NULL;
}

static Anchor *add_anchor(Builder *builder, const char *name)
{
    if (builder->anchor_count == MAX_ANCHORS) {
        refuse(builder, BOUND_ANCHORS);
        return NULL;
    }
    if (!builder->anchors)
        builder->anchors = arena_take(builder->arena, MAX_ANCHORS * sizeof(Anchor));
    Anchor *anchor = &builder->anchors[builder->anchor_count++];
    anchor->name = arena_text(builder->arena, name, strlen(name));
    return anchor;
}

/* YAML's own tags change nothing here. Any other is most likely text that starts with `!`. */
static bool check_tag(const Builder *builder, const Node *node, const char *tag)
{
    static const char STANDARD[] = "tag:yaml.org,2002:";
    if (!tag || strcmp(tag, "!") == 0 || strncmp(tag, STANDARD, sizeof STANDARD - 1) == 0)
        return true;
    node_fault(node, builder->error, "the tag `%s` is not supported", tag);
    diagnostic_help(builder->error, "remove it, or put text that starts with `!` in quotes");
    return false;
}

static bool is_plain_scalar(const yaml_event_t *event)
{
    if (event->type != YAML_SCALAR_EVENT || event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE)
        return false;
    return !event->data.scalar.tag || strcmp((const char *)event->data.scalar.tag, YAML_STR_TAG) != 0;
}

static bool fill_scalar(const Builder *builder, Node *node)
{
    const char *text = (const char *)builder->event.data.scalar.value;
    const size_t length = builder->event.data.scalar.length;
    if (strlen(text) != length)
        return node_fault(node, builder->error, "text cannot hold a NUL character");
    if (is_plain_scalar(&builder->event) && yaml_means_empty(text))
        node->kind = NODE_EMPTY;
    else
        node->text = arena_text(builder->arena, text, length);
    return true;
}

static Node *read_node(Builder *builder, int depth);

static void hold_open(Builder *builder, Node *node)
{
    builder->open = (Node **)memory_grow((void *)builder->open, builder->open_count, &builder->open_capacity,
                                         sizeof(Node *));
    builder->open[builder->open_count++] = node;
}

/* Gives the list or map all that has been held since `first`. Its size is known only now. */
static void take_items(Builder *builder, Node *node, size_t first)
{
    const size_t held = builder->open_count - first, width = node->kind == NODE_MAP ? 2 : 1;
    if (held == 0)
        return;
    node->count = (uint32_t)(held / width);
    node->items = (Node **)arena_take_unzeroed(builder->arena, held * sizeof(Node *));
    node->keys = width == 2 ? node->items + node->count : NULL;
    for (size_t i = 0; i < node->count; i++) {
        if (width == 2)
            node->keys[i] = builder->open[first + width * i];
        node->items[i] = builder->open[first + width * i + width - 1];
    }
    builder->open_count = first;
}

static bool fill_list(Builder *builder, Node *list, int depth)
{
    const size_t first = builder->open_count;
    while (next_event(builder)) {
        if (builder->event.type == YAML_SEQUENCE_END_EVENT) {
            take_items(builder, list, first);
            return true;
        }
        Node *item = read_node(builder, depth);
        if (!item)
            return false;
        hold_open(builder, item);
    }
    return false;
}

static Node *read_key(Builder *builder, int depth)
{
    Node *key = read_node(builder, depth);
    if (!key || key->kind == NODE_SCALAR)
        return key;
    if (key->kind != NODE_EMPTY) {
        node_fault(key, builder->error, "a key must be a name, not a %s",
                   key->kind == NODE_MAP ? "map" : "list");
        diagnostic_help(builder->error, "look for a bracket too many, or put the key in quotes");
        return NULL;
    }
    const bool written = builder->event.type == YAML_SCALAR_EVENT;
    const char *text = written ? (const char *)builder->event.data.scalar.value : "";
    key->kind = NODE_SCALAR;
    key->text = arena_text(builder->arena, text, strlen(text));
    return key;
}

/* To YAML, `{spice:10}` is the key `spice:10` with no value. Nobody means that. */
static bool check_spaced(const Builder *builder, const Node *key, const Node *value)
{
    if (value->kind != NODE_EMPTY || value->length > 0 || !strchr(key->text, ':'))
        return true;
    diagnose_unspaced_colon(builder->error, key->text, strlen(key->text));
    node_locate(key, builder->error);
    return false;
}

static bool fill_map(Builder *builder, Node *map, int depth)
{
    Node merged = {.kind = NODE_LIST};
    const size_t first = builder->open_count;
    while (next_event(builder)) {
        if (builder->event.type == YAML_MAPPING_END_EVENT) {
            take_items(builder, map, first);
            return merged.count == 0 || yaml_merge(builder->arena, map, &merged, builder->error);
        }
        const bool plain = is_plain_scalar(&builder->event);
        Node *key = read_key(builder, depth);
        Node *value = key && next_event(builder) ? read_node(builder, depth) : NULL;
        if (!value || (plain && !check_spaced(builder, key, value)))
            return false;
        if (plain && strcmp(key->text, "<<") == 0) {
            merged.items = arena_grow(builder->arena, merged.items, merged.count, sizeof(Node *));
            merged.items[merged.count++] = value;
        } else {
            hold_open(builder, key);
            hold_open(builder, value);
        }
    }
    return false;
}

static bool fill(Builder *builder, Node *node, int depth)
{
    if (node->kind == NODE_SCALAR)
        return fill_scalar(builder, node);
    if (!(node->kind == NODE_MAP ? fill_map(builder, node, depth + 1) : fill_list(builder, node, depth + 1)))
        return false;
    node->length = (uint32_t)(builder->origin.characters + builder->event.end_mark.index - node->start);
    return true;
}

typedef struct Opening {
    NodeKind kind;
    const yaml_char_t *anchor, *tag;
} Opening;

static Opening opening_of(const yaml_event_t *event)
{
    if (event->type == YAML_MAPPING_START_EVENT)
        return (Opening){NODE_MAP, event->data.mapping_start.anchor, event->data.mapping_start.tag};
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (Opening){NODE_LIST, event->data.sequence_start.anchor, event->data.sequence_start.tag};
    return (Opening){NODE_SCALAR, event->data.scalar.anchor, event->data.scalar.tag};
}

/* Reads the node that the current event starts, and leaves its last event current. */
static Node *read_node(Builder *builder, int depth)
{
    if (builder->event.type == YAML_ALIAS_EVENT)
        return read_alias(builder, depth);
    const Opening opening = opening_of(&builder->event);
    Node *node = node_at_event(builder, opening.kind);
    if (!admit(builder, opening.kind, depth) || !check_tag(builder, node, (const char *)opening.tag))
        return NULL;
    Anchor *anchor = opening.anchor ? add_anchor(builder, (const char *)opening.anchor) : NULL;
    if ((opening.anchor && !anchor) || !fill(builder, node, depth))
        return NULL;
    if (anchor)
        anchor->node = node;
    return node;
}

static bool read_stream(Builder *builder, Node **root)
{
    *root = NULL;
    while (next_event(builder)) {
        const yaml_event_type_t type = builder->event.type;
        if (type == YAML_STREAM_END_EVENT) {
            if (!*root)
                *root = node_at_event(builder, NODE_EMPTY);
            return true;
        }
        if (type != YAML_DOCUMENT_START_EVENT)
            continue;
        if (*root)
            return node_fault(node_at_event(builder, NODE_EMPTY), builder->error,
                              "a second document cannot start here");
        *root = next_event(builder) ? read_node(builder, 0) : NULL;
        if (!*root)
            return false;
    }
    return false;
}

static void close_builder(void *state)
{
    Builder *builder = state;
    yaml_event_delete(&builder->event);
    yaml_parser_delete(&builder->parser);
    memory_free((void *)builder->open);
}

bool yaml_tree_parse(Arena *arena, const NodeSource *source, size_t offset, Node **root, Diagnostic *error)
{
    Builder builder = {.arena = arena,
                       .source = source,
                       .error = error,
                       .origin = {offset, utf8_count(source->text, offset)}};
    if (!yaml_parser_initialize(&builder.parser))
        memory_exhausted();
    yaml_parser_set_encoding(&builder.parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&builder.parser, (const unsigned char *)source->text + offset,
                                 source->length - offset);
    Guard guard;
    guard_begin(&guard, close_builder, &builder);
    const bool parsed = read_stream(&builder, root);
    guard_finish(&guard);
    return parsed;
}
