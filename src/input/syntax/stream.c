#include "input/syntax/stream.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "input/syntax/bounds.h"
#include "input/syntax/json_tree.h"
#include "input/syntax/spacing.h"
#include "input/syntax/split.h"
#include "input/syntax/typing.h"
#include "input/syntax/yaml_tree.h"

struct Stream {
    Window window;
    bool owns_descriptor;
    bool among_json; /* nothing has separated the cursor from a document in brackets */
    size_t indent;   /* of the last document that started a line */
    size_t end_line; /* where the last document ended */
    char name[];
};

static Stream *stream_new(const char *name, int descriptor)
{
    const size_t size = strlen(name) + 1;
    Stream *stream = memory_zeroed(sizeof *stream + size);
    memcpy(stream->name, name, size);
    stream->window.decoder.descriptor = descriptor;
    return stream;
}

static void diagnose_unreadable(Diagnostic *error, const char *name, int failure)
{
    const char *reason = strerror(failure);
    diagnose(error, "cannot read `%s`: %c%s", name, tolower((unsigned char)reason[0]), reason + 1);
    if (failure == EISDIR)
        diagnostic_help(error, "name the case files inside it");
    diagnostic_file(error, name);
}

/* Returns an errno, or 0. */
static int open_file(Stream *stream, const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    stream->window.decoder.descriptor = descriptor;
    stream->owns_descriptor = true;
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode) ? EISDIR : 0;
}

Stream *stream_open(const char *path, Diagnostic *error)
{
    if (strcmp(path, "-") == 0)
        return stream_new("<stdin>", STDIN_FILENO);
    Stream *stream = stream_new(path, -1);
    const int failure = open_file(stream, path);
    if (!failure)
        return stream;
    stream_close(stream);
    diagnose_unreadable(error, path, failure);
    return NULL;
}

Stream *stream_of_bytes(const char *name, const char *bytes, size_t length)
{
    Stream *stream = stream_new(name, -1);
    stream->window.decoder.memory = bytes;
    stream->window.decoder.memory_left = length;
    return stream;
}

void stream_close(Stream *stream)
{
    if (!stream)
        return;
    if (stream->owns_descriptor)
        close(stream->window.decoder.descriptor);
    text_free(&stream->window.text);
    memory_free(stream);
}

static bool is_for_jansson(const NodeSource *source)
{
    return looks_like_json(source->text) && !json_is_crowded(source);
}

/* `text` is the source's own, which may be changed. */
static bool parse(Arena *arena, NodeSource *source, char *text, Node **root, Diagnostic *error)
{
    if (!check_not_binary(source, error))
        return false;
    Parsed as_json = PARSED_NOT_JSON;
    source->kind = SOURCE_JSON;
    if (is_for_jansson(source))
        as_json = json_tree_parse(arena, source, root, error);
    if (as_json != PARSED_NOT_JSON)
        return as_json == PARSED_JSON;

    const size_t length = source->length;
    source->length = spacing_mend(text, length);
    if (source->length < length && is_for_jansson(source))
        as_json = json_tree_parse(arena, source, root, error);
    if (as_json != PARSED_NOT_JSON)
        return as_json == PARSED_JSON;

    /* Where both parsers refuse what was meant as JSON, the fault is told in JSON's terms. */
    Diagnostic unused;
    source->kind = SOURCE_YAML;
    return yaml_tree_parse(arena, source, 0, root, is_for_jansson(source) ? &unused : error);
}

static void refuse_size(const Window *window, const NodeSource *source, Diagnostic *error)
{
    char head[WINDOW_HEAD_SIZE + 1] = {0};
    memcpy(head, window->overflowed ? window->head : window->text.bytes + window->start, WINDOW_HEAD_SIZE);
    NodeSource shown = *source;
    shown.text = head;
    shown.length = WINDOW_HEAD_SIZE;
    diagnose_bound(error, BOUND_BYTES);
    source_locate(&shown, (Span){0, 1}, error);
}

/* Moves to the end of the document at the cursor. Returns whether it starts with a bracket. */
static bool split_document(Stream *stream)
{
    Window *window = &stream->window;
    const int first = window_peek(window, 0);
    const bool bracketed = first == '{' || first == '[';
    if (!stream->among_json || window->line != stream->end_line)
        stream->indent = window->column;
    if (bracketed)
        split_bracketed(window, stream->indent);
    else
        split_block(window, stream->indent, stream->among_json);
    stream->among_json = stream->among_json || bracketed;
    return bracketed;
}

static bool read_document(Stream *stream, Arena *arena, Node **root, Diagnostic *error)
{
    Window *window = &stream->window;
    NodeSource *source = arena_take(arena, sizeof *source);
    source->file = arena_text(arena, stream->name, strlen(stream->name));
    source->line = window->line;
    source->column = window->column;

    /* Block YAML needs the indentation of its first line back. */
    const size_t padding = split_document(stream) || source->column > MAX_DOCUMENT_BYTES ? 0 : source->column;
    const size_t kept = window_kept(window);
    if (window->overflowed || kept > MAX_DOCUMENT_BYTES) {
        refuse_size(window, source, error);
        return false;
    }
    char *text = arena_take(arena, padding + kept + 1);
    memset(text, ' ', padding);
    memcpy(text + padding, window->text.bytes + window->start, kept);
    source->text = text;
    source->length = padding + kept;
    source->column -= padding;
    return parse(arena, source, text, root, error);
}

StreamResult stream_next(Stream *stream, Arena *arena, Node **root, Diagnostic *error)
{
    Window *window = &stream->window;
    StreamResult result = STREAM_END;
    if (split_skip_gap(window))
        stream->among_json = false;
    if (window_peek(window, 0) != WINDOW_END) {
        result = read_document(stream, arena, root, error) ? STREAM_DOCUMENT : STREAM_FAULT;
        const bool ends_line = window->at > 0 && window->text.bytes[window->at - 1] == '\n';
        window_release(window);
        stream->end_line = window->line - ends_line;
    }
    /* What was read before a failure may be only part of a document. */
    if (window->decoder.failure) {
        diagnose_unreadable(error, stream->name, window->decoder.failure);
        window->decoder.failure = 0;
        result = STREAM_FAULT;
    }
    if (result != STREAM_DOCUMENT)
        *root = NULL;
    return result;
}
