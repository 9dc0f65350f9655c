/* libyaml reports no comments, but it says where each token lies, and a comment is what lies between. */
#include "input/comments.h"

#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "input/syntax/input.h"
#include "input/syntax/source.h"

/* libyaml counts characters, not bytes. */
typedef struct Cursor {
    const char *at;
    size_t index;
} Cursor;

static const char *advance(Cursor *cursor, size_t index)
{
    for (; cursor->index < index && *cursor->at; cursor->index++)
        cursor->at += utf8_skip(cursor->at, SIZE_MAX, 1);
    return cursor->at;
}

static void add_comments(const char *at, const char *end, Text *comments)
{
    while (at < end && (at = memchr(at, '#', (size_t)(end - at)))) {
        const size_t length = strcspn(at, "\n");
        text_add_bytes(comments, at, length);
        text_add_char(comments, '\n');
        at += length;
    }
}

/* The line that opens one, as in `note: |`, may end in a comment. */
static bool is_block_scalar(const yaml_token_t *token)
{
    return token->type == YAML_SCALAR_TOKEN && (token->data.scalar.style == YAML_LITERAL_SCALAR_STYLE ||
                                                token->data.scalar.style == YAML_FOLDED_SCALAR_STYLE);
}

static bool scan(const char *text, Text *comments)
{
    text += strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0; /* libyaml does not count the mark */
    Cursor cursor = {text, 0};
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        memory_exhausted();
    Text plain = {0};
    text_add(&plain, text);
    text_cut(&plain, spacing_mend(plain.bytes, plain.length)); /* as the reader does; every column is kept */
    yaml_parser_set_input_string(&parser, (const unsigned char *)text_chars(&plain), plain.length);
    bool ended = false;
    for (yaml_token_t token; !ended && yaml_parser_scan(&parser, &token); yaml_token_delete(&token)) {
        const char *gap = cursor.at, *start = advance(&cursor, token.start_mark.index);
        add_comments(gap, is_block_scalar(&token) ? start + strcspn(start, "\n") : start, comments);
        advance(&cursor, token.end_mark.index);
        ended = token.type == YAML_STREAM_END_TOKEN;
    }
    yaml_parser_delete(&parser);
    text_free(&plain);
    return ended;
}

bool gather_comments(const Text *file, Text *comments)
{
    Input input = {.descriptor = -1, .bytes = text_chars(file), .byte_count = file->length};
    Text text = {0};
    for (; input_peek(&input, 0) != INPUT_END; input_pass(&input, input.length))
        text_add_bytes(&text, input.text, input.length);
    input_free(&input);
    const char *chars = text_chars(&text);
    const bool gathered =
        !memchr(chars, '#', text.length) || (strlen(chars) == text.length && scan(chars, comments));
    text_free(&text);
    return gathered;
}
