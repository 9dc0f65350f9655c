#include "input/syntax/words.h"

#include <ctype.h>
#include <string.h>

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

Node *scalar_within(Arena *arena, const Node *whole, const char *at, size_t length)
{
    Node *part = node_at(arena, whole, NODE_SCALAR, arena_text(arena, at, length));
    if (whole->source && whole->source->kind == SOURCE_WORD) {
        part->start += (uint32_t)utf8_count(whole->text, (size_t)(at - whole->text));
        part->length = (uint32_t)utf8_count(at, length);
    }
    return part;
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
static Node *read_value(Arena *arena, const NodeSource *source, Span span, Diagnostic *error)
{
    const char *text = source->text + span.start;
    const bool bracketed = *text == '{' || *text == '[';
    if (bracketed || ((*text == '"' || *text == '\'') && text[span.length - 1] == *text)) {
        const char *alone = arena_format(arena, "%*s%s", (int)utf8_count(source->text, span.start), "", text);
        Node *value = yaml_tree_parse(arena, source, alone, bracketed ? error : &(Diagnostic){0});
        if (bracketed || (value && value->kind == NODE_SCALAR))
            return value;
    }
    Node *value = scalar_of(arena, source, span);
    return yaml_means_empty(value->text) ? node_at(arena, value, NODE_EMPTY, "") : value;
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
    *value = read_value(arena, source, trimmed(source->text, equals + 1, source->length), error);
    return *value != NULL;
}
