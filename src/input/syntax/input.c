#include "input/syntax/input.h"

#include <errno.h>
#include <locale.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "input/syntax/bounds.h"

/* The buffer has room for a case, for as much again that has been passed, and for what is read ahead. */
enum { BUFFER_SIZE = 3 * MAX_DOCUMENT_BYTES, LARGE_CASE = MAX_DOCUMENT_BYTES / 4, ONE_READ = 16384 };

static const char NOT_UTF8 = '\xFF';

static bool readable(int descriptor, int milliseconds)
{
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) != 0;
}

/* Not fread(), which would wait for a pipe to fill the room. */
static size_t fetch(Input *input, unsigned char *into, size_t room)
{
    if (input->descriptor < 0) {
        const size_t count = room < input->byte_count ? room : input->byte_count;
        if (count > 0) {
            memcpy(into, input->bytes, count);
            input->bytes += count;
            input->byte_count -= count;
        }
        return count;
    }
    ssize_t got = 0;
    while ((got = read(input->descriptor, into, room)) < 0 && (errno == EINTR || errno == EAGAIN))
        readable(input->descriptor, -1);
    input->failure = got < 0 ? errno : 0;
    return got < 0 ? 0 : (size_t)got;
}

/*
 * libyaml decodes UTF-16 only for itself, and iconv() would bring every encoding's tables into the page.
 * A bad unit becomes a byte that is not UTF-8, to be refused with its place, and in that case alone.
 */
static size_t from_utf16(Input *input, const unsigned char *bytes, size_t count, char *into)
{
    const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", 0), before = uselocale(utf8);
    const size_t high = input->units == LOW_BYTE_FIRST;
    char *out = into;
    for (size_t at = 0; at + 1 < count; at += 2) {
        const size_t length =
            c16rtomb(out, (char16_t)(bytes[at + high] << 8 | bytes[at + !high]), &input->half);
        if (length == SIZE_MAX)
            *out = NOT_UTF8;
        out += length == SIZE_MAX ? 1 : length;
    }
    if (count % 2 || (count == 0 && !mbsinit(&input->half)))
        *out++ = NOT_UTF8;
    uselocale(before);
    if (utf8)
        freelocale(utf8);
    return (size_t)(out - into);
}

void input_read_more(Input *input)
{
    if (!input->buffer)
        input->text = input->buffer = memory_resize(NULL, BUFFER_SIZE);
    if ((size_t)(input->text - input->buffer) > input->length)
        input->text = memmove(input->buffer, input->text, input->length);
    char *fresh = input->text + input->length;
    unsigned char bytes[ONE_READ + 1];
    size_t count = fetch(input, bytes, ONE_READ);
    input->ended = count == 0;
    if (count % 2 && (input->units == UNREAD ? bytes[0] >= 0xFE : input->units != NARROW))
        count += fetch(input, bytes + count, 1);
    if (input->units == UNREAD)
        input->units = count < 2                           ? NARROW
                       : memcmp(bytes, "\xFF\xFE", 2) == 0 ? LOW_BYTE_FIRST
                       : memcmp(bytes, "\xFE\xFF", 2) == 0 ? HIGH_BYTE_FIRST
                                                           : NARROW;
    if (input->units == NARROW)
        memcpy(fresh, bytes, count);
    else
        count = from_utf16(input, bytes, count, fresh);
    input->length += unify_line_ends(fresh, count, &input->after_return);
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
    memory_free(input->buffer);
}
