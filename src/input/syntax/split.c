#include "input/syntax/split.h"

#include <string.h>

#include "input/syntax/bounds.h"
#include "input/syntax/spacing.h"

enum { MARKER_LENGTH = 3 };

/* How far a document that starts with a bracket has been read. */
typedef struct Scan {
    size_t indent;
    long depth;
    int quote;     /* the open quotation mark, or 0 */
    int last;      /* the last byte outside quotes and comments that is no blank */
    size_t tokens; /* 1 while only the opening bracket has been met */
    bool json;     /* the first key is in double quotes */
    bool spaced;   /* a blank comes just before the cursor */
    bool multiline;
    bool compact;    /* the first line holds more than a bracket */
    size_t fallback; /* the document's length if it proves to be a line cut short; 0 if it cannot be */
} Scan;

static size_t blank_length(Window *window, size_t ahead)
{
    const int byte = window_peek(window, ahead);
    if (byte == ' ' || byte == '\t')
        return 1;
    return byte == NO_BREAK_FIRST && window_peek(window, ahead + 1) == NO_BREAK_SECOND ? 2 : 0;
}

static size_t skip_blanks(Window *window)
{
    size_t count = 0;
    for (size_t length; (length = blank_length(window, 0)) > 0; count++)
        window->at += length;
    return count;
}

/* Stops at a NUL too, so that binary data is not passed over as a comment. */
static void skip_to_line_end(Window *window)
{
    for (int byte; (byte = window_peek(window, 0)) > 0 && byte != '\n';)
        window->at++;
}

static bool at_marker(Window *window)
{
    if (!window_sees(window, "---") && !window_sees(window, "..."))
        return false;
    const int next = window_peek(window, MARKER_LENGTH);
    return next == WINDOW_END || next == '\n' || blank_length(window, MARKER_LENGTH) > 0;
}

static bool at_fence(Window *window)
{
    return window_sees(window, "```") || window_sees(window, "~~~");
}

static bool at_separator(Window *window)
{
    return at_marker(window) || at_fence(window);
}

bool split_skip_gap(Window *window)
{
    for (bool separated = false;;) {
        skip_blanks(window);
        window_release(window);
        const int byte = window_peek(window, 0);
        if (byte == '{')
            return separated;
        if (byte == '\n') {
            window->at++;
        } else if (byte == '#' || window_sees(window, "%YAML") || window_sees(window, "%TAG")) {
            skip_to_line_end(window);
        } else if (at_fence(window)) {
            skip_to_line_end(window);
            separated = true;
        } else if (at_marker(window)) {
            window->at += MARKER_LENGTH;
            separated = true;
        } else {
            return separated;
        }
    }
}

static bool awaits_value(int last)
{
    return last == ':' || last == ',' || last == '[';
}

/* The quick way, for a line that has all arrived and has no comment. */
static bool skip_plain_line(Window *window, int *last)
{
    const char *start = window->text.bytes + window->at;
    const char *end = memchr(start, '\n', window->text.length - window->at);
    if (!end || memchr(start, '#', (size_t)(end - start)))
        return false;
    window->at += (size_t)(end - start) + 1;
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    if (end > start)
        *last = (unsigned char)end[-1];
    return true;
}

/* Moves past a line, and returns its last byte before any comment; `last` if it has none. */
static int skip_line(Window *window, int last)
{
    if (skip_plain_line(window, &last))
        return last;
    bool spaced = true, comment = false;
    for (int byte; (byte = window_peek(window, 0)) != WINDOW_END;) {
        window->at++;
        if (byte == '\n')
            break;
        comment = comment || (spaced && byte == '#');
        spaced = byte == ' ' || byte == '\t';
        if (!spaced && !comment)
            last = byte;
    }
    return last;
}

void split_block(Window *window, size_t indent, bool among_json)
{
    for (int last = 0; window_peek(window, 0) != WINDOW_END;) {
        last = skip_line(window, last);
        const size_t blanks = skip_blanks(window);
        if (blanks <= indent && at_separator(window))
            return;
        if (blanks == 0 && window_peek(window, 0) == '{' && (among_json || !awaits_value(last)))
            return;
    }
}

static void scan_quoted(Window *window, Scan *scan, int byte)
{
    const bool escapes = scan->quote == '"' ? byte == '\\' && window_peek(window, 0) > '\n'
                                            : byte == '\'' && window_peek(window, 0) == '\'';
    if (escapes)
        window->at++;
    else if (byte == scan->quote)
        scan->quote = 0;
}

/* In YAML a quotation mark within a word, as in `Tuek's`, opens nothing. */
static bool opens_quote(const Scan *scan, int byte)
{
    if (byte != '"' && byte != '\'')
        return false;
    return awaits_value(scan->last) || scan->last == '{' || (scan->json && byte == '"' && scan->spaced);
}

static void scan_bare(Window *window, Scan *scan, int byte)
{
    if (byte == NO_BREAK_FIRST && window_peek(window, 0) == NO_BREAK_SECOND) {
        window->at++;
        byte = ' ';
    }
    if (byte == '#' && scan->spaced) {
        skip_to_line_end(window);
    } else if (byte != ' ' && byte != '\t') {
        if (++scan->tokens == 2)
            scan->json = byte == '"';
        if (byte == '{' || byte == '[')
            scan->depth++;
        else if (byte == '}' || byte == ']')
            scan->depth--;
        else if (opens_quote(scan, byte))
            scan->quote = byte;
        scan->last = byte;
    }
    scan->spaced = byte == ' ' || byte == '\t';
}

/*
 * Whether the unclosed document goes on into the line at the cursor. An unindented `{` where a value is due
 * may be that value or the next JSON line: only what follows can tell, so the place is noted.
 */
static bool scan_new_line(Window *window, Scan *scan)
{
    if (!scan->multiline)
        scan->compact = scan->tokens > 1;
    scan->multiline = scan->spaced = true;
    const bool cut_in_string = scan->json && scan->quote;
    if (cut_in_string)
        scan->quote = 0;
    const size_t blanks = skip_blanks(window);
    if (blanks > scan->indent)
        return true;
    if (window_peek(window, 0) != '{')
        return !at_separator(window);
    if (scan->quote || !awaits_value(scan->last))
        return false;
    if (scan->compact && !scan->fallback && window_kept(window) <= MAX_DOCUMENT_BYTES && !window->overflowed)
        scan->fallback = window_kept(window);
    return true;
}

/* The depth limit also bounds how often a line is scanned again after falling back. */
static bool scan_to_close(Window *window, Scan *scan)
{
    for (int byte, before = 0; (byte = window_peek(window, 0)) != WINDOW_END; before = byte) {
        window->at++;
        if (byte == '\n') {
            const bool whole_line = !scan->multiline && scan->json && scan->quote && before == '}';
            if (whole_line || !scan_new_line(window, scan))
                return false;
        } else if (scan->quote) {
            scan_quoted(window, scan, byte);
        } else {
            scan_bare(window, scan, byte);
            if (scan->depth == 0)
                return true;
        }
        if (scan->fallback && (scan->depth > MAX_DEPTH || window_kept(window) > MAX_DOCUMENT_BYTES))
            return false;
    }
    return false;
}

/* Text after the closing bracket means a bracket too many, and belongs to the same fault. */
static void take_rest(Window *window, const Scan *scan)
{
    if (window_would_wait(window))
        return;
    skip_blanks(window);
    const int byte = window_peek(window, 0);
    if (byte == '{' || byte == '#' || at_separator(window))
        return;
    if (byte == '\n' || !scan->multiline)
        skip_line(window, 0);
    else
        split_block(window, scan->indent, true);
}

void split_bracketed(Window *window, size_t indent)
{
    Scan scan = {.indent = indent};
    if (scan_to_close(window, &scan))
        take_rest(window, &scan);
    else if (scan.fallback && !window->overflowed)
        window->at = window->start + scan.fallback;
}
