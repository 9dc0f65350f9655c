#include "input/syntax/json_tree.h"

#include <string.h>

#include "base/memory.h"
#include "input/syntax/bounds.h"
#include "input/syntax/json_fault.h"
#include "input/syntax/json_memory.h"
#include "input/syntax/json_tokens.h"

/* Jansson takes up to 250 bytes for a value. */
enum { CROWD = 20000 };

/* Jansson keeps keys in their order, so the nodes are made in the order of their tokens. */
typedef struct Conversion {
    Arena *arena;
    JsonTokens tokens;
    size_t nodes;
    bool too_deep;
} Conversion;

bool looks_like_json(const char *text)
{
    return (*text == '{' || *text == '[') && text[strspn(text, "{[ \t\n")] == '"';
}

static bool yaml_would_misread(const char *text)
{
    static const char *const SIGNS[] = {"\\ud", "\\uD", "\x7F", "\xC2\x85", "\u2028", "\u2029"};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (strstr(text, SIGNS[i]))
            return true;
    return false;
}

bool json_is_crowded(const NodeSource *source)
{
    JsonTokens tokens = {.source = source};
    return source->length > 2 * (size_t)CROWD && json_tokens_seek(&tokens, CROWD).length > 0 &&
           !yaml_would_misread(source->text);
}

static bool check_bounds(const NodeSource *source, Diagnostic *error)
{
    JsonTokens tokens = {.source = source};
    for (Span token; (token = json_tokens_next(&tokens)).length > 0;) {
        if (tokens.depth > MAX_DEPTH || tokens.count > MAX_NODES) {
            diagnose_bound(error, tokens.depth > MAX_DEPTH ? BOUND_DEPTH : BOUND_NODES);
            return source_locate(source, token, error);
        }
    }
    return true;
}

static Node *next_node(Conversion *conversion, NodeKind kind, const char *text)
{
    Node *node = node_new(conversion->arena, kind, conversion->tokens.source, conversion->nodes++, 0);
    node->text = text;
    return node;
}

/* Numbers are kept as written. Only a count needs no look at the text. */
static const char *number_text(Conversion *conversion, const json_t *number)
{
    json_int_t count = json_integer_value(number);
    if (!json_is_integer(number) || count < 0) {
        const Span token = json_tokens_seek(&conversion->tokens, conversion->nodes);
        return arena_text(conversion->arena, conversion->tokens.source->text + token.start, token.length);
    }
    char digits[24];
    size_t start = sizeof digits;
    do {
        digits[--start] = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    return arena_text(conversion->arena, digits + start, sizeof digits - start);
}

static Node *convert(Conversion *conversion, json_t *value, int depth);

static Node *convert_array(Conversion *conversion, const json_t *array, int depth)
{
    Node *list = next_node(conversion, NODE_LIST, "");
    list->count = json_array_size(array);
    list->items = arena_take(conversion->arena, list->count * sizeof(Node *));
    for (size_t i = 0; i < list->count; i++)
        list->items[i] = convert(conversion, json_array_get(array, i), depth);
    return list;
}

static Node *convert_object(Conversion *conversion, json_t *object, int depth)
{
    Node *map = next_node(conversion, NODE_MAP, "");
    const size_t count = json_object_size(object);
    map->keys = arena_take(conversion->arena, 2 * count * sizeof(Node *));
    map->items = map->keys + count;
    for (void *pair = json_object_iter(object); pair; pair = json_object_iter_next(object, pair)) {
        map->keys[map->count] = next_node(conversion, NODE_SCALAR, json_object_iter_key(pair));
        map->items[map->count++] = convert(conversion, json_object_iter_value(pair), depth);
    }
    return map;
}

static Node *convert(Conversion *conversion, json_t *value, int depth)
{
    if (depth == MAX_DEPTH && (json_is_object(value) || json_is_array(value))) {
        conversion->too_deep = true;
        return NULL;
    }
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        return convert_object(conversion, value, depth + 1);
    case JSON_ARRAY:
        return convert_array(conversion, value, depth + 1);
    case JSON_STRING:
        return next_node(conversion, NODE_SCALAR, json_string_value(value));
    case JSON_INTEGER:
    case JSON_REAL:
        return next_node(conversion, NODE_SCALAR, number_text(conversion, value));
    case JSON_TRUE:
    case JSON_FALSE:
        return next_node(conversion, NODE_SCALAR, json_is_true(value) ? "true" : "false");
    case JSON_NULL:
        break;
    }
    return next_node(conversion, NODE_EMPTY, "");
}

Parsed json_tree_parse(Arena *arena, const NodeSource *source, Node **root, Diagnostic *error)
{
    /* A short text cannot hold too many nodes, and its depth shows in the conversion. */
    if (source->length > MAX_NODES && !check_bounds(source, error))
        return PARSED_REFUSED;

    json_error_t problem;
    json_t *value = json_load_in_arena(arena, source->text, source->length, JSON_REJECT_DUPLICATES, &problem);
    if (!value) {
        const enum json_error_code code = json_error_code(&problem);
        if (code == json_error_stack_overflow && !check_bounds(source, error))
            return PARSED_REFUSED;
        json_fault(source, &problem, error);
        return code == json_error_duplicate_key ? PARSED_REFUSED : PARSED_NOT_JSON;
    }
    Conversion conversion = {.arena = arena, .tokens = {.source = source}};
    *root = convert(&conversion, value, 0);
    return conversion.too_deep && !check_bounds(source, error) ? PARSED_REFUSED : PARSED_JSON;
}
