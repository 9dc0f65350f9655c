#include "input/syntax/words.h"

#include <ctype.h>
#include <string.h>

#include "base/name.h"
#include "base/utf8.h"
#include "input/syntax/bounds.h"
#include "input/syntax/source.h"
#include "input/syntax/yaml_tree.h"

static const NodeSource *word_source(Arena *arena, const char *word)
{
    const size_t length = strlen(word);
    char *text = arena_text(arena, word, length);
    utf8_mend(text);
    NodeSource *source = arena_take(arena, sizeof *source);
    *source = (NodeSource){.kind = SOURCE_WORD, .file = "<command line>", .text = text, .length = length};
    return source;
}

static Node *scalar_of(Arena *arena, const NodeSource *source, Span span)
{
    const char *text = source->text + span.start;
    Node *node = node_new(arena, NODE_SCALAR, source, utf8_count(source->text, span.start),
                          utf8_count(text, span.length));
    node->text = arena_text(arena, text, span.length);
    return node;
}

Node *word_scalar(Arena *arena, const char *word)
{
    const NodeSource *source = word_source(arena, word);
    return scalar_of(arena, source, (Span){0, source->length});
}

Node *scalar_alone(Arena *arena, const Node *scalar)
{
    Diagnostic place = {0};
    node_locate(scalar, &place);
    const bool quoted = place.excerpt[place.caret] == '"' || place.excerpt[place.caret] == '\'';
    NodeSource *source = arena_take(arena, sizeof *source);
    *source =
        (NodeSource){.kind = SOURCE_YAML,
                     .file = scalar->source->file,
                     .text = scalar->text,
                     .length = strlen(scalar->text),
                     .line = (size_t)place.line - 1,
                     .column = (size_t)place.column - 1 + (quoted && scalar->source->kind != SOURCE_WORD)};
    return scalar_of(arena, source, (Span){0, source->length});
}

Node *word_map(Arena *arena)
{
    return node_new(arena, NODE_MAP, word_source(arena, ""), 0, 0);
}

static Span trimmed(const char *text, size_t start, size_t end)
{
    while (start < end && isspace((unsigned char)text[start]))
        start++;
    while (end > start && isspace((unsigned char)text[end - 1]))
        end--;
    return (Span){start, end - start};
}

/* Only brackets and whole quotes are YAML. Anything else is text, whatever punctuation it holds. */
static bool read_value(Arena *arena, const NodeSource *source, Span span, Node **value, Diagnostic *error)
{
    const char first = source->text[span.start];
    if (first == '{' || first == '[')
        return yaml_tree_parse(arena, source, span.start, value, error);
    Diagnostic unused;
    if ((first == '"' || first == '\'') && source->text[span.start + span.length - 1] == first &&
        yaml_tree_parse(arena, source, span.start, value, &unused) && (*value)->kind == NODE_SCALAR)
        return true;
    *value = scalar_of(arena, source, span);
    if (yaml_means_empty((*value)->text))
        *value = node_at(arena, *value, NODE_EMPTY, "");
    return true;
}

bool word_split(Arena *arena, const char *word, Node **key, Node **value, Diagnostic *error)
{
    const NodeSource *source = word_source(arena, word);
    const Span whole = {0, source->length};
    if (source->length > MAX_DOCUMENT_BYTES) {
        diagnose_bound(error, BOUND_BYTES);
        return source_locate(source, whole, error);
    }
    const size_t equals = strcspn(source->text, "=");
    const Span name = trimmed(source->text, 0, equals);
    if (equals == source->length || name.length == 0) {
        diagnose(error, "expected KEY=VALUE, not `%s`", source->text);
        diagnostic_help(error, "leave no spaces around `=`, and put quotes around a value that has spaces");
        return source_locate(source, whole, error);
    }
    *key = scalar_of(arena, source, name);
    return read_value(arena, source, trimmed(source->text, equals + 1, source->length), value, error);
}

static bool is_same(SameKey same, const Node *a, const Node *b)
{
    return same ? same(a->text, b->text) : name_equal(a->text, b->text);
}

void node_put(Arena *arena, Node *map, Node *key, Node *value, SameKey same)
{
    Node **keys = arena_take(arena, (map->count + 1) * sizeof(Node *));
    Node **items = arena_take(arena, (map->count + 1) * sizeof(Node *));
    size_t count = 0;
    bool put = false;
    for (size_t i = 0; i <= map->count; i++) {
        const bool replaced = i == map->count || is_same(same, map->keys[i], key);
        if (replaced && put)
            continue;
        keys[count] = replaced ? key : map->keys[i];
        items[count++] = replaced ? value : map->items[i];
        put = put || replaced;
    }
    map->kind = NODE_MAP;
    map->keys = keys;
    map->items = items;
    map->count = count;
}

/* A dot before a space is part of a name, as in `Dr. Yueh`. */
static size_t step_length(const char *path)
{
    size_t length = 0;
    while (path[length] && (path[length] != '.' || path[length + 1] == ' '))
        length++;
    return length;
}

static Node *step_of(Arena *arena, const Node *path, const char *at, size_t length)
{
    Node *step = node_at(arena, path, NODE_SCALAR, arena_text(arena, at, length));
    if (path->source && path->source->kind == SOURCE_WORD) {
        step->start += (uint32_t)utf8_count(path->text, (size_t)(at - path->text));
        step->length = (uint32_t)utf8_count(at, length);
    }
    return step;
}

/* The map under `key`, made if need be. On failure: NULL, `error` filled. */
static Node *map_under(Arena *arena, Node *map, Node *key, SameKey same, Diagnostic *error)
{
    size_t index = 0;
    while (index < map->count && !is_same(same, map->keys[index], key))
        index++;
    Node *old = index < map->count ? map->items[index] : NULL;
    if (old && old->kind == NODE_MAP)
        return old;
    if (old && old->kind != NODE_EMPTY && !is_digits(old->text)) {
        node_fault(key, error, "`%s` holds %s, so a dot cannot reach into it", key->text,
                   old->kind == NODE_LIST ? "a list" : "a single value");
        diagnostic_help(error, "give the whole of `%s` a new value", key->text);
        return NULL;
    }
    Node *made = node_at(arena, key, NODE_MAP, "");
    if (old && is_digits(old->text))
        node_put(arena, made, node_at(arena, old, NODE_SCALAR, "regular"), old, same);
    if (old)
        map->items[index] = made;
    else
        node_put(arena, map, key, made, same);
    return made;
}

Node *path_steps(Arena *arena, const Node *path, Diagnostic *error)
{
    Node *steps = node_at(arena, path, NODE_LIST, "");
    for (const char *at = path->text; steps->count < MAX_DEPTH; at++) {
        const size_t length = step_length(at);
        if (length == 0) {
            node_fault(path, error, "a name is missing in the key `%s`", path->text);
            diagnostic_help(error, "put one dot between names, as in `forces.elite`");
            return NULL;
        }
        node_append(arena, steps, step_of(arena, path, at, length));
        at += length;
        if (!*at)
            return steps;
    }
    diagnose_bound(error, BOUND_DEPTH);
    node_locate(path, error);
    return NULL;
}

bool node_put_path(Arena *arena, Node *map, const Node *steps, Node *value, SameKey same, Diagnostic *error)
{
    for (size_t i = 0; map && i + 1 < steps->count; i++)
        map = map_under(arena, map, steps->items[i], same, error);
    if (map)
        node_put(arena, map, steps->items[steps->count - 1], value, same);
    return map != NULL;
}
