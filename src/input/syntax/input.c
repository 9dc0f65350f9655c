#include "input/syntax/input.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "input/syntax/bounds.h"

/* libyaml's reader. It is exported, but only the library's private header declares it. */
int yaml_parser_update_buffer(yaml_parser_t *parser, size_t length);

/* Room for a case, for as much again that has been passed, and for what libyaml reads ahead. */
enum { BUFFER_SIZE = 3 * MAX_DOCUMENT_BYTES, LARGE_CASE = MAX_DOCUMENT_BYTES / 4 };

static bool readable(int descriptor, int milliseconds)
{
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) != 0;
}

/* Not libyaml's own handler, whose fread() would wait for a pipe to fill the buffer. */
static int read_bytes(void *state, unsigned char *into, size_t room, size_t *count)
{
    Input *input = state;
    ssize_t got = 0;
    while ((got = read(input->descriptor, into, room)) < 0 && (errno == EINTR || errno == EAGAIN))
        readable(input->descriptor, -1);
    input->failure = got < 0 ? errno : 0;
    *count = got < 0 ? 0 : (size_t)got;
    return 1;
}

static void start_reading(Input *input)
{
    input->text = input->buffer = memory_resize(NULL, BUFFER_SIZE);
    if (!yaml_parser_initialize(&input->reader))
        memory_exhausted();
    if (input->descriptor < 0)
        yaml_parser_set_input_string(&input->reader, (const unsigned char *)input->bytes, input->byte_count);
    else
        yaml_parser_set_input(&input->reader, read_bytes, input);
}

/* libyaml marks the end with a NUL. */
static void take_decoded(Input *input)
{
    yaml_parser_t *reader = &input->reader;
    const char *at = (const char *)reader->buffer.pointer;
    const char *end = at + strnlen(at, (size_t)(reader->buffer.last - reader->buffer.pointer));
    while (at < end) {
        at += input->after_return && *at == '\n';
        char *out = input->text + input->length;
        char *past_return = memccpy(out, at, '\r', (size_t)(end - at));
        const size_t count = (size_t)(past_return ? past_return - out : end - at);
        if (past_return)
            past_return[-1] = '\n';
        input->after_return = past_return != NULL;
        input->length += count;
        at += count;
    }
    reader->buffer.pointer = reader->buffer.last;
    reader->unread = 0;
}

/* What libyaml refuses stays in the text, to be refused again with its place, and in that case alone. */
static void take_refused(Input *input)
{
    yaml_parser_t *reader = &input->reader;
    const bool wide = reader->encoding != YAML_UTF8_ENCODING;
    input->text[input->length++] = (char)(wide ? 0 : *reader->raw_buffer.pointer);
    input->after_return = false;
    reader->raw_buffer.pointer += wide && reader->raw_buffer.pointer + 1 < reader->raw_buffer.last ? 2 : 1;
}

void input_read_more(Input *input)
{
    if (!input->buffer)
        start_reading(input);
    if ((size_t)(input->text - input->buffer) > input->length)
        input->text = memmove(input->buffer, input->text, input->length);
    const bool decoded = yaml_parser_update_buffer(&input->reader, 1);
    take_decoded(input);
    input->ended = input->reader.eof && input->reader.raw_buffer.pointer == input->reader.raw_buffer.last;
    if (!decoded && input->reader.raw_buffer.pointer < input->reader.raw_buffer.last)
        take_refused(input);
}

bool input_would_wait(const Input *input, size_t at)
{
    return at >= input->length && input->descriptor >= 0 && !readable(input->descriptor, 0);
}

void input_pass(Input *input, size_t count)
{
    const char *from = input->text, *end = input->text + count;
    for (const char *newline; (newline = memchr(from, '\n', (size_t)(end - from))); from = newline + 1) {
        input->line++;
        input->column = 0;
    }
    input->column += utf8_count(from, (size_t)(end - from));
    input->text += count;
    input->length -= count;
    /* The buffer is then done with, and a large case has yet to be parsed. */
    if (input->ended && input->length == 0 && count > LARGE_CASE)
        input->text = input->buffer = memory_resize(input->buffer, 1);
}

void input_free(Input *input)
{
    yaml_parser_delete(&input->reader);
    memory_free(input->buffer);
}
