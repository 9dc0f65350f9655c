#include "input/syntax/json_tree.h"

#include <jansson.h>
#include <string.h>

#include "base/guard.h"
#include "input/syntax/bounds.h"

/* Jansson may take 80 bytes for each that it reads, five times what libyaml does, so it is given only so
 * many. */
enum { MOST_BYTES = 64 * 1024, SMALL_COUNTS = 32 };

/* Jansson keeps keys in their order, so the nodes are numbered in the order of the text. */
typedef struct Conversion {
    Arena *arena;
    const NodeSource *source;
    size_t nodes;
    bool too_deep;
    const char *counts[SMALL_COUNTS]; /* the text of each that has been met, as most numbers recur */
} Conversion;

static const char *scalar_text(Arena *arena, const json_t *value)
{
    if (json_is_string(value))
        return arena_text(arena, json_string_value(value), json_string_length(value));
    char text[32];
    if (json_is_integer(value))
        return arena_text(arena, text,
                          (size_t)snprintf(text, sizeof text, "%lld", json_integer_value(value)));
    const size_t length = json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    if (length == 0)
        memory_exhausted();
    return arena_text(arena, text, length);
}

static const char *shared_text(Conversion *conversion, const json_t *value)
{
    const json_int_t count = json_is_integer(value) ? json_integer_value(value) : -1;
    if (count < 0 || count >= SMALL_COUNTS)
        return scalar_text(conversion->arena, value);
    if (!conversion->counts[count])
        conversion->counts[count] = scalar_text(conversion->arena, value);
    return conversion->counts[count];
}

static Node *next_node(Conversion *conversion, NodeKind kind)
{
    return node_new(conversion->arena, kind, conversion->source, conversion->nodes++, 1);
}

static Node *convert(Conversion *conversion, json_t *value, int depth)
{
    const bool is_map = json_is_object(value);
    if (!is_map && !json_is_array(value)) {
        Node *scalar = next_node(conversion, json_is_null(value) ? NODE_EMPTY : NODE_SCALAR);
        scalar->text = json_is_null(value) ? "" : shared_text(conversion, value);
        return scalar;
    }
    Node *node = next_node(conversion, is_map ? NODE_MAP : NODE_LIST);
    conversion->too_deep |= depth == MAX_DEPTH;
    node_make_room(conversion->arena, node,
                   conversion->too_deep ? 0 : json_object_size(value) + json_array_size(value));
    void *pair = json_object_iter(value);
    for (size_t i = 0; i < node->count; i++, pair = json_object_iter_next(value, pair)) {
        if (is_map) {
            node->keys[i] = next_node(conversion, NODE_SCALAR);
            node->keys[i]->text = arena_copy(conversion->arena, json_object_iter_key(pair));
        }
        json_t *item = is_map ? json_object_iter_value(pair) : json_array_get(value, i);
        node->items[i] = convert(conversion, item, depth + 1);
    }
    return node;
}

static void release(void *value)
{
    json_decref(value);
}

/* Releases `value`. NULL if it is too deep; it is too short to have too many nodes. */
static Node *tree_of(Conversion *conversion, json_t *value)
{
    Guard guard;
    guard_begin(&guard, release, value);
    Node *root = convert(conversion, value, 0);
    guard_finish(&guard);
    return conversion->too_deep ? NULL : root;
}

typedef struct Ration {
    Cutter *cutter;
    int openings; /* lines that start with a brace: they may be broken cases, which each would nest the rest
                   */
} Ration;

static size_t serve_ration(void *into, size_t room, void *state)
{
    Ration *ration = state;
    if (ration->cutter->at > MOST_BYTES || ration->openings > MAX_DEPTH)
        return 0;
    const size_t count = cut_serve(ration->cutter, into, room);
    ration->openings += count > 0 && *(char *)into == '{';
    return count;
}

Node *json_tree_read(Arena *arena, const NodeSource *source, Cutter *cutter, size_t *length)
{
    Ration ration = {.cutter = cutter};
    json_error_t end;
    cutter->at = 0;
    json_t *value =
        json_load_callback(serve_ration, &ration, JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &end);
    *length = (size_t)end.position;
    if (value && cut_may_end(cutter, *length))
        return tree_of(&(Conversion){.arena = arena, .source = source}, value);
    json_decref(value);
    return NULL;
}

/* Jansson keeps no places, but it says where a scalar ends, and only punctuation lies between them. */
Span json_span(const NodeSource *source, size_t number)
{
    Span span = {0, 0};
    for (size_t met = 0; met <= number; met++) {
        span.start += span.length;
        span.start += strspn(source->text + span.start, " \t\n,:]}");
        const char *at = source->text + span.start;
        json_error_t end = {.position = 1};
        if (*at != '{' && *at != '[') {
            json_t *scalar =
                json_loadb(at, source->length - span.start, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
            if (!scalar)
                memory_exhausted();
            json_decref(scalar);
        }
        span.length = (size_t)end.position;
    }
    return span;
}
