#include "input/syntax/stream.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "input/syntax/bounds.h"
#include "input/syntax/json_tree.h"
#include "input/syntax/yaml_tree.h"

struct Stream {
    Cutter cutter;
    bool owns_descriptor;
    char name[];
};

static Stream *stream_new(const char *name, int descriptor)
{
    const size_t size = strlen(name) + 1;
    Stream *stream = memory_zeroed(sizeof *stream + size);
    memcpy(stream->name, name, size);
    stream->cutter.input.descriptor = descriptor;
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
    stream->cutter.input.descriptor = descriptor;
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
    stream->cutter.input.bytes = bytes;
    stream->cutter.input.byte_count = length;
    return stream;
}

void stream_close(Stream *stream)
{
    if (!stream)
        return;
    if (stream->owns_descriptor)
        close(stream->cutter.input.descriptor);
    input_free(&stream->cutter.input);
    memory_free(stream);
}

static int serve_yaml(void *cutter, unsigned char *into, size_t room, size_t *count)
{
    /* libyaml looks past a closing bracket, and a pipe may have no next line yet. */
    *count = cut_served_whole_line(cutter) ? 0 : cut_serve(cutter, (char *)into, room - 1);
    into[*count] = '\0';
    *count = spacing_mend((char *)into, *count);
    return 1;
}

/* The length of a case in brackets, as far as where libyaml finds them closed; 0 if it does not. */
static size_t flow_length(Cutter *cutter)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        memory_exhausted();
    cutter->at = 0;
    yaml_parser_set_input(&parser, serve_yaml, cutter);
    size_t characters = 0;
    yaml_event_t event;
    for (int depth = 0;
         !characters && depth <= MAX_DEPTH && yaml_parser_parse(&parser, &event) && event.type;) {
        depth += event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT;
        if ((event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) && --depth == 0)
            characters = event.end_mark.index;
        yaml_event_delete(&event);
    }
    const bool exhausted = parser.error == YAML_MEMORY_ERROR;
    yaml_parser_delete(&parser);
    if (exhausted)
        memory_exhausted();
    const size_t length = utf8_skip(cutter->input.text, cutter->at, characters);
    return length && cut_may_end(cutter, length) ? length : 0;
}

/* Gives `source` the next `length` bytes, and returns them. */
static char *take_text(Input *input, size_t length, Arena *arena, NodeSource *source)
{
    char *text = arena_text(arena, input->text, length);
    source->text = text;
    source->length = length;
    input_pass(input, length);
    return text;
}

static void refuse_size(Cutter *cutter, Arena *arena, NodeSource *source, Diagnostic *error)
{
    take_text(&cutter->input, sizeof error->excerpt, arena, source);
    diagnose_bound(error, BOUND_BYTES);
    size_t length = 0;
    while ((length = cut_by_lines(cutter)) > MAX_DOCUMENT_BYTES)
        input_pass(&cutter->input, length - 1);
    input_pass(&cutter->input, length);
    source_locate(source, (Span){0, 1}, error);
}

/* Strict JSON is parsed once, by jansson. Anything else is cut out first, and then parsed by libyaml. */
static Node *read_case(Stream *stream, Arena *arena, Diagnostic *error)
{
    Cutter *cutter = &stream->cutter;
    NodeSource *source = arena_take(arena, sizeof *source);
    *source = (NodeSource){.kind = SOURCE_JSON,
                           .file = arena_copy(arena, stream->name),
                           .line = cutter->input.line,
                           .column = cutter->input.column};
    size_t length = 0;
    Node *root = cutter->bracketed ? json_tree_read(arena, source, cutter, &length) : NULL;
    if (root) {
        /* With its newline, so that the columns of a whole line need not be counted. */
        length += length < cutter->input.length && cutter->input.text[length] == '\n';
        take_text(&cutter->input, length, arena, source);
        return root;
    }
    length = cutter->bracketed ? flow_length(cutter) : 0;
    length = length ? length : cut_by_lines(cutter);
    if (length > MAX_DOCUMENT_BYTES) {
        refuse_size(cutter, arena, source, error);
        return NULL;
    }
    source->kind = SOURCE_YAML;
    source->length = spacing_mend(take_text(&cutter->input, length, arena, source), length);
    return yaml_tree_parse(arena, source, surrogates_joined(arena, source), error);
}

StreamResult stream_next(Stream *stream, Arena *arena, Node **root, Diagnostic *error)
{
    Input *input = &stream->cutter.input;
    const bool found = cut_find_case(&stream->cutter);
    *root = found ? read_case(stream, arena, error) : NULL;
    if (!input->failure)
        return *root ? STREAM_DOCUMENT : found ? STREAM_FAULT : STREAM_END;
    /* What was read before a failure may be only part of a document. */
    *root = NULL;
    diagnose_unreadable(error, stream->name, input->failure);
    input->failure = 0;
    return STREAM_FAULT;
}
