#include "input/syntax/cut.h"

#include <string.h>

#include "base/utf8.h"
#include "input/syntax/bounds.h"

enum { MARKER_LENGTH = 3, MOST_SERVED = 1024, LONGEST_INDENT = 4096, UTF8_LONGEST = 4 };

static const char NO_BREAK[] = "\u00A0", BYTE_ORDER_MARK[] = "\uFEFF";

static bool sees(Input *input, size_t at, const char *text)
{
    while (*text && input_peek(input, at++) == (unsigned char)*text)
        text++;
    return !*text;
}

/* Moves `at` past blanks, and counts them. A byte order mark may start any line of files joined by `cat`. */
static size_t skip_blanks(Input *input, size_t *at)
{
    if (sees(input, *at, BYTE_ORDER_MARK))
        *at += strlen(BYTE_ORDER_MARK);
    size_t count = 0;
    for (; count < LONGEST_INDENT; count++) {
        const int byte = input_peek(input, *at);
        if (byte == ' ' || byte == '\t')
            ++*at;
        else if (sees(input, *at, NO_BREAK))
            *at += strlen(NO_BREAK);
        else
            break;
    }
    return count;
}

static bool at_marker(Input *input, size_t at)
{
    if (!sees(input, at, "---") && !sees(input, at, "..."))
        return false;
    at += MARKER_LENGTH;
    return skip_blanks(input, &at) > 0 || input_peek(input, at) == '\n' || input_peek(input, at) == INPUT_END;
}

static bool at_fence(Input *input, size_t at)
{
    return sees(input, at, "```") || sees(input, at, "~~~");
}

static bool at_separator(Input *input, size_t at)
{
    return at_marker(input, at) || at_fence(input, at) || sees(input, at, "%YAML ") ||
           sees(input, at, "%TAG ");
}

/* Stops at what is not text too, so that a file in another encoding is refused wherever that shows. */
static void pass_rest_of_line(Input *input)
{
    for (int byte; (byte = input_peek(input, 0)) > 0 && byte != '\n';) {
        input_peek(input, byte < 0x80 ? 0 : UTF8_LONGEST - 1);
        const size_t length = utf8_character_length(input->text, input->length);
        if (length == 0)
            return;
        input_pass(input, length);
    }
}

bool cut_find_case(Cutter *cutter)
{
    Input *input = &cutter->input;
    for (bool after_marker = false;;) {
        if (sees(input, 0, BYTE_ORDER_MARK)) {
            input_pass(input, strlen(BYTE_ORDER_MARK));
            input->column = 0;
        }
        size_t at = 0;
        const size_t blanks = skip_blanks(input, &at);
        if (input->column == 0 && !after_marker)
            cutter->indent = blanks;
        const int first = input_peek(input, at);
        cutter->bracketed = first == '{' || first == '[';
        cutter->among_json = cutter->bracketed || (cutter->among_json && !at_separator(input, at));
        after_marker = at_marker(input, at);
        if (after_marker) {
            memset(input->text + at, ' ', MARKER_LENGTH); /* what follows it keeps its column */
        } else if (first == '\n' || blanks == LONGEST_INDENT) {
            input_pass(input, at + (first == '\n'));
        } else if (first == '#' || at_fence(input, at) || (first == '%' && !sees(input, at, "%TAG "))) {
            input_pass(input, at);
            pass_rest_of_line(input);
        } else {
            input_pass(input, cutter->bracketed ? at : 0);
            return first != INPUT_END;
        }
    }
}

/* Past the newline of the line that holds `at`; or as far as the input goes, or a little past the limit. */
static size_t end_of_line(Input *input, size_t at)
{
    for (; at <= MAX_DOCUMENT_BYTES && input_peek(input, at) != INPUT_END; at = input->length) {
        const char *newline = memchr(input->text + at, '\n', input->length - at);
        if (newline)
            return (size_t)(newline - input->text) + 1;
    }
    return at;
}

static char last_before(const Input *input, size_t at)
{
    while (at > 1 && strchr(" \t\n", input->text[at - 1]))
        at--;
    return input->text[at - 1];
}

static size_t copies(const Input *input, size_t length, char byte)
{
    size_t count = 0;
    for (size_t at = 0; at < length; at++)
        count += input->text[at] == byte;
    return count;
}

/* Its last brace may be in a comment; or, unless it is JSON, in a text that goes on below. */
static bool is_whole_line(const Input *input, size_t length)
{
    if (last_before(input, length) != '}' || copies(input, length, '#') ||
        copies(input, length, '{') != copies(input, length, '}'))
        return false;
    return input->text[1] == '"' ||
           (copies(input, length, '"') % 2 == 0 && copies(input, length, '\'') % 2 == 0);
}

/* Moves `at` from the start of a line to its first word. Returns whether that is as far left as the case. */
static bool is_unindented(Cutter *cutter, size_t *at)
{
    return skip_blanks(&cutter->input, at) <= cutter->indent;
}

size_t cut_serve(Cutter *cutter, char *into, size_t room)
{
    Input *input = &cutter->input;
    size_t word = cutter->at;
    if (cutter->at == 0)
        cutter->lines = 0;
    else if (cutter->at > MAX_DOCUMENT_BYTES ||
             (input->text[word - 1] == '\n' && is_unindented(cutter, &word) && at_separator(input, word)))
        return 0;
    if (input_peek(input, cutter->at) == INPUT_END)
        return 0;
    size_t count = input->length - cutter->at;
    count = count < room ? count : room;
    count = count < MOST_SERVED ? count : MOST_SERVED;
    const char *past_newline = memccpy(into, input->text + cutter->at, '\n', count);
    count = past_newline ? (size_t)(past_newline - into) : count;
    cutter->lines += past_newline != NULL;
    cutter->at += count;
    return count;
}

bool cut_served_whole_line(const Cutter *cutter)
{
    const Input *input = &cutter->input;
    return cutter->at > 0 && cutter->lines == 1 && input->text[cutter->at - 1] == '\n' &&
           is_whole_line(input, cutter->at);
}

bool cut_may_end(Cutter *cutter, size_t length)
{
    Input *input = &cutter->input;
    if (length > MAX_DOCUMENT_BYTES || input_would_wait(input, length))
        return length <= MAX_DOCUMENT_BYTES;
    skip_blanks(input, &length);
    const int next = input_peek(input, length);
    return next == INPUT_END || next == '\n' || next == '{' || next == '#' || at_separator(input, length);
}

/* A `{` where a value is due is that value; but a first line that seems to await one may be cut short. */
static bool starts_case(Cutter *cutter, size_t line, size_t word, bool after_first)
{
    Input *input = &cutter->input;
    if (!cutter->among_json || input_peek(input, word) != '{')
        return false;
    if (!cutter->bracketed || !strchr(":,[", last_before(input, line)))
        return true;
    return after_first && last_before(input, end_of_line(input, word)) != ',';
}

size_t cut_by_lines(Cutter *cutter)
{
    Input *input = &cutter->input;
    bool in_directives = sees(input, 0, "%TAG ");
    const size_t second = end_of_line(input, 0);
    if (cutter->bracketed && is_whole_line(input, second))
        return second;
    size_t line = second;
    for (; line <= MAX_DOCUMENT_BYTES && input_peek(input, line) != INPUT_END;
         line = end_of_line(input, line)) {
        size_t word = line;
        if (!is_unindented(cutter, &word))
            continue;
        if (in_directives)
            in_directives = !at_marker(input, word);
        else if (at_separator(input, word) || starts_case(cutter, line, word, line == second))
            break;
    }
    return line;
}
