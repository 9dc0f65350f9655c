#include "input/syntax/decoder.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT = 0xFFFD, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };

/* Bytes 0x80 to 0x9F. The others are their own code points. */
static const uint16_t WINDOWS_1252[] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

static bool readable(int descriptor, int milliseconds)
{
    struct pollfd request = {.fd = descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) != 0;
}

bool decoder_would_wait(const Decoder *decoder)
{
    return !decoder->ended && decoder->descriptor >= 0 && !readable(decoder->descriptor, 0);
}

static size_t read_descriptor(Decoder *decoder, unsigned char *into, size_t room)
{
    for (;;) {
        const ssize_t count = read(decoder->descriptor, into, room);
        if (count >= 0)
            return (size_t)count;
        if (errno == EAGAIN) {
            readable(decoder->descriptor, -1);
        } else if (errno != EINTR) {
            decoder->failure = errno;
            return 0;
        }
    }
}

static size_t read_memory(Decoder *decoder, unsigned char *into, size_t room)
{
    const size_t count = decoder->memory_left < room ? decoder->memory_left : room;
    if (count > 0) {
        memcpy(into, decoder->memory, count);
        decoder->memory += count;
        decoder->memory_left -= count;
    }
    return count;
}

/* Without a byte order mark, UTF-16 shows in the zero byte of a first character that is ASCII. */
static Encoding encoding_of(const unsigned char *raw, size_t length)
{
    if (length < 2)
        return ENCODING_BYTES;
    if ((raw[0] == 0xFF && raw[1] == 0xFE) || (raw[0] && !raw[1] && (length < 4 || !raw[3])))
        return ENCODING_UTF16_LE;
    if ((raw[0] == 0xFE && raw[1] == 0xFF) || (!raw[0] && raw[1] && (length < 3 || !raw[2])))
        return ENCODING_UTF16_BE;
    return ENCODING_BYTES;
}

static void add_utf8(Text *out, uint32_t code)
{
    static const unsigned char LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(LEADS[length] | code);
    text_add_bytes(out, bytes, length);
}

/* A byte order mark may start any line, because files get joined with `cat`. */
static void emit(Decoder *decoder, Text *out, uint32_t code)
{
    const bool ends_crlf = code == '\n' && decoder->after_return;
    decoder->after_return = code == '\r';
    if (ends_crlf || (code == BYTE_ORDER_MARK && !decoder->within_line))
        return;
    decoder->within_line = code != '\r' && code != '\n';
    add_utf8(out, code == '\r' ? '\n' : code);
}

static bool may_be_cut_short(const unsigned char *at, size_t left)
{
    for (size_t i = 1; i < left; i++)
        if (i >= 3 || (at[i] & 0xC0) != 0x80)
            return false;
    return at[0] >= 0xC0;
}

/* Each `take` returns the bytes that it used: 0 if the character needs more. */
static size_t take_character(Decoder *decoder, Text *out, const unsigned char *at, size_t left)
{
    const size_t length = utf8_character_length((const char *)at, left);
    if (length == 0) {
        if (!decoder->ended && may_be_cut_short(at, left))
            return 0;
        emit(decoder, out, at[0] < 0xA0 ? WINDOWS_1252[at[0] & 0x1F] : at[0]);
        return 1;
    }
    uint32_t code = length == 1 ? at[0] : at[0] & (0xFFU >> (length + 1));
    for (size_t i = 1; i < length; i++)
        code = code << 6 | (at[i] & 0x3F);
    emit(decoder, out, code);
    return length;
}

/* Whether eight bytes are all ASCII, with no carriage return among them. */
static bool all_plain(const unsigned char *at)
{
    const uint64_t ones = 0x0101010101010101U;
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    return ((bytes | ((bytes ^ '\r' * ones) - ones)) & 0x80 * ones) == 0;
}

static size_t take_bytes(Decoder *decoder, Text *out, const unsigned char *at, size_t left)
{
    size_t plain = 0;
    while (plain + sizeof(uint64_t) <= left && all_plain(at + plain))
        plain += sizeof(uint64_t);
    while (plain < left && at[plain] < 0x80 && at[plain] != '\r')
        plain++;
    if (plain == 0 || (decoder->after_return && at[0] == '\n'))
        return take_character(decoder, out, at, left);
    text_add_bytes(out, (const char *)at, plain);
    decoder->after_return = false;
    decoder->within_line = at[plain - 1] != '\n';
    return plain;
}

static uint32_t unit_at(const Decoder *decoder, const unsigned char *at)
{
    return (uint32_t)(decoder->encoding == ENCODING_UTF16_LE ? at[1] << 8 | at[0] : at[0] << 8 | at[1]);
}

static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return (unit & 0xFC00) == half;
}

static size_t take_utf16(Decoder *decoder, Text *out, const unsigned char *at, size_t left)
{
    const uint32_t unit = left >= 2 ? unit_at(decoder, at) : REPLACEMENT;
    const bool high = is_surrogate(unit, HIGH_SURROGATE);
    if (left < (high ? 4U : 2U) && !decoder->ended)
        return 0;
    const uint32_t next = high && left >= 4 ? unit_at(decoder, at + 2) : 0;
    if (is_surrogate(next, LOW_SURROGATE)) {
        emit(decoder, out, 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (next - LOW_SURROGATE));
        return 4;
    }
    emit(decoder, out, high || is_surrogate(unit, LOW_SURROGATE) ? REPLACEMENT : unit);
    return left < 2 ? left : 2;
}

static void decode_held(Decoder *decoder, Text *out)
{
    size_t used = 0;
    for (size_t taken = 1; taken > 0 && used < decoder->held; used += taken) {
        const unsigned char *at = decoder->raw + used;
        const size_t left = decoder->held - used;
        taken = decoder->encoding == ENCODING_BYTES ? take_bytes(decoder, out, at, left)
                                                    : take_utf16(decoder, out, at, left);
    }
    decoder->held -= used;
    memmove(decoder->raw, decoder->raw + used, decoder->held);
}

void decoder_read(Decoder *decoder, Text *out)
{
    unsigned char *into = decoder->raw + decoder->held;
    const size_t room = sizeof decoder->raw - decoder->held;
    const size_t count =
        decoder->descriptor < 0 ? read_memory(decoder, into, room) : read_descriptor(decoder, into, room);
    decoder->held += count;
    decoder->ended = count == 0;
    if (decoder->encoding == ENCODING_UNKNOWN && (decoder->held >= 2 || decoder->ended))
        decoder->encoding = encoding_of(decoder->raw, decoder->held);
    if (decoder->encoding != ENCODING_UNKNOWN)
        decode_held(decoder, out);
}
