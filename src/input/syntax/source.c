#include "input/syntax/source.h"

#include <limits.h>

#include "base/utf8.h"

/* In bytes: how much of a long line is shown, and how much of that comes before the fault. */
enum { EXCERPT_LENGTH = 200, EXCERPT_LEAD = 60 };

Span source_span(const NodeSource *source, size_t first_character, size_t characters)
{
    const size_t start = utf8_skip(source->text, source->length, first_character);
    return (Span){start, utf8_skip(source->text + start, source->length - start, characters)};
}

Span source_line(const NodeSource *source, size_t offset)
{
    if (source->kind == SOURCE_WORD)
        return (Span){0, source->length};
    size_t start = offset, end = offset;
    while (start > 0 && source->text[start - 1] != '\n')
        start--;
    while (end < source->length && source->text[end] != '\n')
        end++;
    return (Span){start, end - start};
}

/* Each control character becomes one harmless character, so that the caret stays under its mark. */
static void copy_printable(char *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)text[i];
        const bool high_control = byte == 0xC2 && (unsigned char)text[i + 1] < 0xA0;
        if (byte == '\t' || byte == '\n')
            *out++ = ' ';
        else
            *out++ = (char)(byte < ' ' || byte == 0x7F || high_control ? '?' : byte);
        i += high_control;
    }
    *out = '\0';
}

static void add_excerpt(const char *text, Span line, Span span, Diagnostic *diagnostic)
{
    size_t from = line.start, to = line.start + line.length;
    if (line.length > EXCERPT_LENGTH && span.start - from > EXCERPT_LEAD)
        from = span.start - EXCERPT_LEAD;
    while (from < span.start && utf8_continues(text[from]))
        from++;
    if (to - from > EXCERPT_LENGTH)
        to = from + EXCERPT_LENGTH;
    while (to > span.start && utf8_continues(text[to]))
        to--;
    copy_printable(diagnostic->excerpt, text + from, to - from);
    utf8_mend(diagnostic->excerpt);

    const size_t shown = span.length < to - span.start ? span.length : to - span.start;
    diagnostic->caret = (int)utf8_count(text + from, span.start - from);
    const size_t width = utf8_count(text + span.start, shown);
    diagnostic->width = width > 0 ? (int)width : 1;
}

static int counted_from_one(size_t index)
{
    return index < INT_MAX ? (int)index + 1 : INT_MAX;
}

bool source_locate(const NodeSource *source, Span span, Diagnostic *diagnostic)
{
    const Span line = source_line(source, span.start);
    size_t lines = 0;
    for (size_t i = 0; i < line.start; i++)
        lines += source->text[i] == '\n';
    const size_t column = utf8_count(source->text + line.start, span.start - line.start);
    diagnostic_file(diagnostic, source->file);
    diagnostic->line = counted_from_one(source->line + lines);
    diagnostic->column = counted_from_one(lines == 0 ? source->column + column : column);
    add_excerpt(source->text, line, span, diagnostic);
    return false;
}

Node *node_new(Arena *arena, NodeKind kind, const NodeSource *source, size_t start, size_t length)
{
    Node *node = arena_take(arena, sizeof *node);
    *node = (Node){
        .kind = kind, .text = "", .source = source, .start = (uint32_t)start, .length = (uint32_t)length};
    return node;
}
