/* Looks in the text, where libyaml stopped, for the slip behind it. If none shows, libyaml's words stand. */
#include "input/syntax/yaml_tree.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

/* Where libyaml stopped, and where what it was reading began, as offsets into the text. */
typedef struct Stop {
    const NodeSource *source;
    const char *text;
    size_t at, began;
    bool in_token; /* it was in the middle of one, rather than between two */
    Diagnostic *error;
} Stop;

static const char QUOTE_IT[] = "if it is part of the text, put the whole text in double quotes";

static bool tell(const Stop *stop, Span span, const char *cause, const char *help)
{
    diagnose(stop->error, "%s", cause);
    diagnostic_help(stop->error, "%s", help);
    return !source_locate(stop->source, span, stop->error);
}

static bool tell_unclosed(const Stop *stop, size_t at)
{
    const char opener = stop->text[at];
    if (opener == '{' || opener == '[') {
        diagnose(stop->error, "this `%c` is never closed", opener);
        diagnostic_help(stop->error, "add `%c` after its last item", opener == '{' ? '}' : ']');
    } else {
        diagnose(stop->error, "this quote is never closed");
        diagnostic_help(stop->error, "add `%c` at the end of the text", opener);
    }
    return !source_locate(stop->source, (Span){at, 1}, stop->error);
}

/* The line that holds `offset`, without its indentation or the dash of a list item. */
static Span content_of_line(const Stop *stop, size_t offset)
{
    const Span line = source_line(stop->source, offset);
    const size_t lead = strspn(stop->text + line.start, " -");
    return (Span){line.start + lead, line.length - lead};
}

/* The nearest line above with more than a comment; of no length if there is none. */
static Span content_above(const Stop *stop)
{
    for (size_t start = source_line(stop->source, stop->at).start; start > 0;) {
        const Span content = content_of_line(stop, start - 1);
        if (content.length > 0 && stop->text[content.start] != '#')
            return content;
        start = source_line(stop->source, start - 1).start;
    }
    return (Span){0, 0};
}

void diagnose_unspaced_colon(Diagnostic *error, const char *pair, size_t length)
{
    const int key = (int)strcspn(pair, ":");
    diagnose(error, "a space is missing after the colon");
    diagnostic_help(error, "write `%.*s: %.*s`", key, pair, (int)length - key - 1, pair + key + 1);
}

/* A line that should have been `key: value`. */
static bool explain_pair(const Stop *stop, Span line)
{
    const char *text = stop->text + line.start;
    const size_t key = strcspn(text, ":\n");
    if (key == line.length)
        return tell(stop, line, "this line has no colon after its key",
                    "write `key: value`, or start a comment with `#`");
    if (key + 1 == line.length || isspace((unsigned char)text[key + 1]) || strcspn(text, "\"'{[") < key)
        return false;
    diagnose_unspaced_colon(stop->error, text, line.length);
    return !source_locate(stop->source, (Span){line.start + key, 1}, stop->error);
}

static bool tell_misaligned(const Stop *stop)
{
    const size_t start = content_of_line(stop, stop->at).start;
    return tell(stop, (Span){start, strcspn(stop->text + start, ":\n")},
                "the indentation of this line does not match the lines above",
                "start the keys of one map, or the dashes of one list, in the same column");
}

/* An unclosed quote runs on to the end; or to the next one, lines later, and libyaml stops just after that.
 */
static bool explain_quote(const Stop *stop)
{
    const char *text = stop->text, opener = text[stop->began];
    if (stop->in_token && (opener == '"' || opener == '\'') && !strchr(text + stop->began + 1, opener))
        return tell_unclosed(stop, stop->began);
    const char *other = stop->at && text[stop->at - 1] == '"' ? memrchr(text, '"', stop->at - 1) : NULL;
    return other && other < text + source_line(stop->source, stop->at).start &&
           tell_unclosed(stop, (size_t)(other - text));
}

/* Unless the line has two colons, its key has been read as the rest of the text on the line above. */
static bool explain_colon(const Stop *stop)
{
    const Span colon = {stop->at, 1}, line = content_of_line(stop, stop->at), above = content_above(stop);
    if (stop->began < stop->at)
        return tell(stop, colon, "a space is missing after the colon", "write `key: value`");
    if (above.length == 0 || line.start + strcspn(stop->text + line.start, ":") < stop->at)
        return tell(stop, colon, "a colon inside unquoted text starts a second key", QUOTE_IT);
    return explain_pair(stop, above) || tell_misaligned(stop);
}

static bool explain_token(const Stop *stop)
{
    const Span line = content_of_line(stop, stop->began);
    if (stop->began < stop->at && stop->began == line.start && stop->at >= line.start + line.length)
        return strchr("{[", stop->text[line.start])
                   ? tell(stop, (Span){line.start, 1}, "this bracket is where a key should start",
                          "indent a value further than its key, or put `---` before a new case")
                   : explain_pair(stop, line);
    return stop->text[stop->at] == ':' && explain_colon(stop);
}

static bool explain_structure(const Stop *stop)
{
    const char opener = stop->text[stop->began], met = stop->text[stop->at];
    const bool in_brackets = stop->began < stop->at && (opener == '{' || opener == '[');
    long closed = 0;
    for (size_t at = stop->source->length; (in_brackets || !met) && at-- > 0;) {
        closed += (strchr("}]", stop->text[at]) != NULL) - (strchr("{[", stop->text[at]) != NULL);
        if (closed < 0)
            return tell_unclosed(stop, at);
    }
    if (in_brackets)
        return tell(stop, (Span){stop->at, 1},
                    opener == '{' ? "expected `,` or `}` here" : "expected `,` or `]` here",
                    "put a comma between items, and double quotes around text that holds punctuation");
    if (met == '}' || met == ']')
        return tell(stop, (Span){stop->at, 1}, "this bracket closes nothing",
                    "remove it, or add the bracket that opens it");
    return met && stop->at <= content_of_line(stop, stop->at).start && tell_misaligned(stop);
}

static void refuse_character(const NodeSource *source, size_t start, int character, Diagnostic *error)
{
    if (source->text[start] && utf8_character_length(source->text + start, source->length - start)) {
        diagnose(error, "found the control character U+%04X, which is not text", (unsigned)character);
        diagnostic_help(error, "remove it, or save the file as plain text in UTF-8");
    } else {
        diagnose(error, source->text[start] ? "this is not UTF-8 text"
                                            : "found a NUL byte: this is binary data, not UTF-8 text");
        diagnostic_help(error, "save the file as UTF-8");
    }
    source_locate(source, (Span){start, 1}, error);
}

void yaml_fault(const NodeSource *source, const char *text, const yaml_parser_t *parser, Diagnostic *error)
{
    if (parser->error == YAML_READER_ERROR) {
        /* libyaml stops at the byte that spoils a character, which may not be its first. */
        const size_t before = utf8_count(text, utf8_valid_length(text, parser->problem_offset));
        const size_t valid = utf8_valid_length(source->text, source->length);
        refuse_character(source, utf8_skip(source->text, valid, before), parser->problem_value, error);
        return;
    }
    const size_t at = source_span(source, parser->problem_mark.index, 0).start;
    const size_t began = parser->context ? source_span(source, parser->context_mark.index, 0).start : at;
    const Stop stop = {source, source->text, at, began, parser->error == YAML_SCANNER_ERROR, error};
    if (stop.text[at] == '\t') {
        tell(&stop, (Span){at, 1}, "a tab is used for indentation",
             "indent with spaces; YAML does not allow tabs there");
    } else if (!explain_quote(&stop) && !(stop.in_token ? explain_token(&stop) : explain_structure(&stop))) {
        const bool escaped = stop.in_token && stop.text[began] == '"';
        diagnose(error, "this is not valid YAML: %s", parser->problem);
        diagnostic_help(error, "%s", escaped ? "write `\\\\` for a backslash" : QUOTE_IT);
        source_locate(source, (Span){at, 1}, error);
    }
    /* Not the closing single quote, which is more often an apostrophe. */
    if (strstr(error->excerpt, "“") || strstr(error->excerpt, "”") || strstr(error->excerpt, "‘"))
        diagnostic_help(error, "curly quotes do not quote; use straight ones (`\"`)");
}
