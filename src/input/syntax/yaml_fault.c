#include "input/syntax/yaml_fault.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "input/syntax/typing.h"

/* An error of libyaml's, with its marks as offsets into the source. */
typedef struct Problem {
    const NodeSource *source;
    const char *text, *context;
    size_t at, context_at;
} Problem;

/* Fills `error` and returns true if it knows the slip. */
typedef bool (*Explainer)(const Problem *problem, Diagnostic *error);

static const char QUOTE_IT[] = "if it is part of the text, put the whole text in double quotes";

static bool says(const char *message, const char *words)
{
    return strstr(message, words) != NULL;
}

static bool placed(const Problem *problem, size_t start, size_t length, Diagnostic *error)
{
    source_locate(problem->source, (Span){start, length}, error);
    return true;
}

/* The line that holds `offset`, without its indentation or the dash of a list item. */
static Span content_of_line(const NodeSource *source, size_t offset)
{
    const Span line = source_line(source, offset);
    const size_t lead = strspn(source->text + line.start, " -");
    return (Span){line.start + lead, line.length - lead};
}

/* The nearest line above with more than a comment; of no length if there is none. */
static Span content_above(const NodeSource *source, size_t offset)
{
    for (size_t start = source_line(source, offset).start; start > 0;) {
        const Span content = content_of_line(source, start - 1);
        if (content.length > 0 && source->text[content.start] != '#')
            return content;
        start = source_line(source, start - 1).start;
    }
    return (Span){0, 0};
}

void diagnose_unspaced_colon(Diagnostic *error, const char *pair, size_t length)
{
    const int key = (int)strcspn(pair, ":");
    diagnose(error, "a space is missing after the colon");
    diagnostic_help(error, "write `%.*s: %.*s`", key, pair, (int)length - key - 1, pair + key + 1);
}

static bool explain_unspaced_line(const Problem *problem, Span line, Diagnostic *error)
{
    const char *text = problem->source->text + line.start;
    const size_t key = strcspn(text, ":\"'{[");
    if (key == 0 || key + 1 >= line.length || text[key] != ':' || isspace((unsigned char)text[key + 1]))
        return false;
    diagnose_unspaced_colon(error, text, line.length);
    return placed(problem, line.start + key, 1, error);
}

static bool explain_unspaced_bracket(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->text, "unexpected ':'"))
        return false;
    diagnose(error, "a space is missing after the colon");
    diagnostic_help(error, "write `key: value`");
    return placed(problem, problem->at, 1, error);
}

static bool explain_tab(const Problem *problem, Diagnostic *error)
{
    if (problem->source->text[problem->at] != '\t')
        return false;
    diagnose(error, "a tab is used for indentation");
    diagnostic_help(error, "indent with spaces; YAML does not allow tabs there");
    return placed(problem, problem->at, 1, error);
}

static bool explain_open_quote(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->context, "quoted scalar") || says(problem->text, "escape") ||
        says(problem->text, "hexdecimal"))
        return false;
    diagnose_unclosed(error, problem->source->text[problem->context_at]);
    return placed(problem, problem->context_at, 1, error);
}

static bool explain_escape(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->context, "quoted scalar"))
        return false;
    diagnose(error, "this text has an escape that YAML does not know");
    diagnostic_help(error, "write `\\\\` for a backslash, or use single quotes");
    return placed(problem, problem->at, 2, error);
}

/* An unclosed quote runs on to the next one, lines later, and the parser stumbles just after that. */
static bool explain_runaway_quote(const Problem *problem, Diagnostic *error)
{
    const char *text = problem->source->text;
    if (problem->at == 0 || text[problem->at - 1] != '"')
        return false;
    const char *opener = memrchr(text, '"', problem->at - 1);
    if (!opener || (size_t)(opener - text) >= source_line(problem->source, problem->at).start)
        return false;
    diagnose_unclosed(error, '"');
    return placed(problem, (size_t)(opener - text), 1, error);
}

static bool is_ever_closed(const char *opener)
{
    const char closer = *opener == '{' ? '}' : ']';
    long depth = 0;
    for (const char *at = opener; *at; at++) {
        depth += (*at == *opener) - (*at == closer);
        if (depth == 0)
            return true;
    }
    return false;
}

static bool explain_bracket(const Problem *problem, Diagnostic *error)
{
    const char *text = problem->source->text;
    if (!says(problem->context, "flow mapping") && !says(problem->context, "flow sequence"))
        return false;
    const char *opener = text + problem->context_at;
    if (!is_ever_closed(opener)) {
        diagnose_unclosed(error, *opener);
        return placed(problem, problem->context_at, 1, error);
    }
    diagnose(error, "expected `,` or `%c` here", *opener == '{' ? '}' : ']');
    diagnostic_help(error, "put a comma between items, and double quotes around text that holds punctuation");
    return placed(problem, problem->at, 1, error);
}

/* After a comma or a colon, libyaml does not say which bracket is open. */
static bool explain_early_end(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->context, "flow node") || problem->at < problem->source->length)
        return false;
    long closed = 0;
    for (size_t at = problem->at; at-- > 0;) {
        const char byte = problem->source->text[at];
        closed += (byte == '}' || byte == ']') - (byte == '{' || byte == '[');
        if (closed < 0) {
            diagnose_unclosed(error, byte);
            return placed(problem, at, 1, error);
        }
    }
    return false;
}

static bool colonless(const Problem *problem, Span line, Diagnostic *error)
{
    diagnose(error, "this line has no colon after its key");
    diagnostic_help(error, "write `key: value`, or start a comment with `#`");
    return placed(problem, line.start, line.length, error);
}

static bool explain_missing_colon(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->text, "find expected ':'"))
        return false;
    const Span line = content_of_line(problem->source, problem->context_at);
    if (explain_unspaced_line(problem, line, error))
        return true;
    return colonless(problem, line, error);
}

static bool misaligned(const Problem *problem, Diagnostic *error)
{
    const Span line = content_of_line(problem->source, problem->at);
    diagnose(error, "the indentation of this line does not match the lines above");
    diagnostic_help(error, "start the keys of one map, or the dashes of one list, in the same column");
    return placed(problem, line.start, strcspn(problem->source->text + line.start, ":\n"), error);
}

/* Unless the line has two colons, its key has been read as the rest of the text on the line above. */
static bool explain_stray_colon(const Problem *problem, Diagnostic *error)
{
    if (!says(problem->text, "mapping values"))
        return false;
    const char *text = problem->source->text;
    const Span line = content_of_line(problem->source, problem->at);
    const Span above = content_above(problem->source, problem->at);
    if (above.length == 0 || line.start + strcspn(text + line.start, ":") < problem->at) {
        diagnose(error, "a colon inside unquoted text starts a second key");
        diagnostic_help(error, "%s", QUOTE_IT);
        return placed(problem, problem->at, 1, error);
    }
    if (explain_unspaced_line(problem, above, error))
        return true;
    if (memchr(text + above.start, ':', above.length))
        return misaligned(problem, error);
    return colonless(problem, above, error);
}

static bool explain_indentation(const Problem *problem, Diagnostic *error)
{
    const bool starts_line = problem->at <= content_of_line(problem->source, problem->at).start;
    if (!starts_line || strchr("]}", problem->source->text[problem->at]))
        return false;
    const bool in_block =
        says(problem->context, "block mapping") || says(problem->context, "block collection");
    return (in_block || says(problem->text, "document start")) && misaligned(problem, error);
}

static bool explain_anything(const Problem *problem, Diagnostic *error)
{
    const bool by_indicator = says(problem->context, "scanning") && !says(problem->context, "plain scalar");
    const size_t at = by_indicator ? problem->context_at : problem->at;
    const char *text = problem->source->text + at;
    if (*text == '}' || *text == ']') {
        diagnose(error, "this `%c` closes nothing", *text);
        diagnostic_help(error, "remove it, or add the bracket that opens it");
    } else if (ispunct((unsigned char)*text)) {
        diagnose(error, "`%c` has a meaning in YAML that does not fit here", *text);
        diagnostic_help(error, "%s", QUOTE_IT);
    } else if (*text) {
        diagnose(error, "there is more text after the end of the value");
        diagnostic_help(error, "%s", QUOTE_IT);
    } else {
        diagnose(error, "the text ends in the middle of a value");
    }
    return placed(problem, at, 1, error);
}

void yaml_fault(const NodeSource *source, YamlOrigin origin, const yaml_parser_t *parser, Diagnostic *error)
{
    static const Explainer EXPLAINERS[] = {
        explain_tab,           explain_open_quote,  explain_escape,
        explain_runaway_quote, explain_bracket,     explain_early_end,
        explain_missing_colon, explain_stray_colon, explain_unspaced_bracket,
        explain_indentation,   explain_anything,
    };
    if (parser->error == YAML_READER_ERROR) {
        diagnose(error, "found the control character U+%04X, which is not text",
                 (unsigned)parser->problem_value);
        diagnostic_help(error, "remove it, or save the case as plain text");
        source_locate(source, (Span){origin.bytes + parser->problem_offset, 1}, error);
        return;
    }
    const Problem problem = {
        .source = source,
        .text = parser->problem,
        .context = parser->context ? parser->context : "",
        .at = source_span(source, origin.characters + parser->problem_mark.index, 0).start,
        .context_at = source_span(source, origin.characters + parser->context_mark.index, 0).start,
    };
    for (size_t i = 0; i < COUNT_OF(EXPLAINERS) && !EXPLAINERS[i](&problem, error);)
        i++;
    help_with_curly_quotes(source, problem.at, error);
}
