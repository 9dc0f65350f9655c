#include "outline.h"

#include <string.h>

Arena *outline_arena(void)
{
    static Arena arena;
    return &arena;
}

static const char *kept(Text *text)
{
    const char *copy = arena_text(outline_arena(), text_chars(text), text->length);
    text_free(text);
    return copy;
}

static void add_node(Text *out, const Node *node)
{
    if (node->kind == NODE_EMPTY || node->kind == NODE_SCALAR) {
        text_add(out, node->kind == NODE_EMPTY ? "~" : node->text);
        return;
    }
    text_add(out, node->kind == NODE_MAP ? "{" : "[");
    for (size_t i = 0; i < node->count; i++) {
        text_add(out, i > 0 ? "," : "");
        if (node->kind == NODE_MAP)
            text_format(out, "%s=", node->keys[i]->text);
        add_node(out, node->items[i]);
    }
    text_add(out, node->kind == NODE_MAP ? "}" : "]");
}

const char *outline_of(const Node *node)
{
    Text out = {0};
    add_node(&out, node);
    return kept(&out);
}

const char *outline_stream(Stream *stream)
{
    Text out = {0};
    Arena arena = {0};
    Node *root;
    Diagnostic error;
    for (StreamResult result; (result = stream_next(stream, &arena, &root, &error)) != STREAM_END;) {
        text_add(&out, out.length > 0 ? " " : "");
        if (result == STREAM_FAULT)
            text_format(&out, "!%d:%d", error.line, error.column);
        else
            add_node(&out, root);
        arena_clear(&arena);
    }
    arena_free(&arena);
    stream_close(stream);
    return kept(&out);
}

const char *outline_bytes(const char *bytes, size_t length)
{
    return outline_stream(stream_of_bytes("game.yaml", bytes, length));
}

static StreamResult read_first(const char *text, Node **root, Diagnostic *error)
{
    Stream *stream = stream_of_bytes("game.yaml", text, strlen(text));
    const StreamResult result = stream_next(stream, outline_arena(), root, error);
    stream_close(stream);
    return result;
}

Node *outline_root(const char *text)
{
    Node *root;
    Diagnostic error = {0};
    const StreamResult result = read_first(text, &root, &error);
    cr_assert_eq(result, STREAM_DOCUMENT, "%.80s: %s", text, error.cause);
    return root;
}

Diagnostic outline_fault(const char *text)
{
    Node *root;
    Diagnostic error = {0};
    cr_expect_eq(read_first(text, &root, &error), STREAM_FAULT, "no fault in %.80s", text);
    return error;
}

static const char *after_characters(const char *text, int count)
{
    for (; count > 0 && *text; count--)
        for (text++; ((unsigned char)*text & 0xC0) == 0x80;)
            text++;
    return text;
}

const char *outline_place(const Diagnostic *diagnostic)
{
    const char *from = after_characters(diagnostic->excerpt, diagnostic->caret);
    const int length = (int)(after_characters(from, diagnostic->width) - from);
    Text out = {0};
    text_format(&out, "%d:%d %.*s", diagnostic->line, diagnostic->column, length, from);
    return kept(&out);
}

const char *outline_node_place(const Node *node)
{
    Diagnostic diagnostic;
    node_fault(node, &diagnostic, "here");
    return outline_place(&diagnostic);
}

const char *outline_repeat(const char *before, const char *piece, size_t count, const char *after)
{
    Text out = {0};
    text_add(&out, before);
    for (size_t i = 0; i < count; i++)
        text_add(&out, piece);
    text_add(&out, after);
    return kept(&out);
}

void expect_outline(const char *text, const char *expected)
{
    const char *found = outline_bytes(text, strlen(text));
    cr_expect_str_eq(found, expected, "%.80s gave %.200s, not %.200s", text, found, expected);
}

void expect_syntax_fault(const char *text, const char *place, const char *words)
{
    const Diagnostic error = outline_fault(text);
    const char *found = outline_place(&error);
    cr_expect_str_eq(found, place, "%.80s: `%s` is at %s, not %s", text, error.cause, found, place);
    cr_expect(strstr(error.cause, words) || strstr(error.help, words), "%.80s: no `%s` in: %s; %s", text,
              words, error.cause, error.help);
}
