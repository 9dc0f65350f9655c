#include "input/syntax/json_fault.h"

#include <string.h>

#include "input/syntax/json_tokens.h"
#include "input/syntax/typing.h"

typedef struct Wording {
    const char *problem; /* how jansson's message starts */
    const char *cause, *help;
} Wording;

static const char MISSING_COMMA[] = "put a comma between items, and close each bracket with one of its kind";
static const char BAD_ESCAPE[] = "write `\\\\` for a backslash";

static const Wording WORDINGS[] = {
    {"'}' expected", "expected `,` or `}` here", MISSING_COMMA},
    {"']' expected", "expected `,` or `]` here", MISSING_COMMA},
    {"':' expected", "expected `:` after the key", "write each pair as `\"key\": value`"},
    {"string or '}'", "expected a key in double quotes here", "write each pair as `\"key\": value`"},
    {"end of file", "there is more text after the closing bracket", "look for a `}` too many before here"},
    {"invalid escape", "this text has an escape that JSON does not know", BAD_ESCAPE},
    {"invalid Unicode", "this text has half of a surrogate pair", ""},
    {"control character", "this text has a control character", "write `\\t` for a tab"},
    {"\\u0000", "text cannot hold a NUL character", ""},
    {"NUL byte", "text cannot hold a NUL character", ""},
    {"too big", "this number is too large", ""},
    {"real number", "this number is too large", ""},
    {"", "expected a value here", "a value is a number, text in double quotes, a list or a map"},
};

/* Jansson's position is just past what it stumbled on. */
static Span token_before(const NodeSource *source, size_t position)
{
    JsonTokens tokens = {.source = source};
    for (Span token; (token = json_tokens_next(&tokens)).length > 0 && token.start < position;)
        if (token.start + token.length >= position)
            return token;
    return (Span){position > 0 ? position - 1 : 0, 1};
}

static Span innermost_open(const NodeSource *source)
{
    JsonTokens tokens = {.source = source};
    while (json_tokens_next(&tokens).length > 0)
        continue;
    const long depth = tokens.depth;
    Span open = {0, 1};
    tokens = (JsonTokens){.source = source};
    for (Span token; (token = json_tokens_next(&tokens)).length > 0;)
        if (tokens.depth == depth && strchr("{[", source->text[token.start]))
            open = token;
    return open;
}

static void reword(const char *message, Diagnostic *error)
{
    const Wording *wording = WORDINGS;
    while (strncmp(message, wording->problem, strlen(wording->problem)) != 0)
        wording++;
    diagnose(error, "%s", wording->cause);
    diagnostic_help(error, "%s", wording->help);
}

void json_fault(const NodeSource *source, const json_error_t *problem, Diagnostic *error)
{
    const size_t position = (size_t)problem->position;
    Span span = token_before(source, position < source->length ? position : source->length);
    const char *token = source->text + span.start;
    const enum json_error_code code = json_error_code(problem);
    if (code == json_error_duplicate_key) {
        diagnose(error, "the key `%.*s` is given twice", (int)(span.length - 2), token + 1);
        diagnostic_help(error, "keep one of the two");
    } else if (strstr(problem->text, "unexpected newline") == problem->text ||
               strstr(problem->text, "premature end") == problem->text) {
        diagnose_unclosed(error, '"');
    } else if (code == json_error_premature_end_of_input) {
        span = innermost_open(source);
        diagnose_unclosed(error, source->text[span.start]);
    } else {
        reword(problem->text, error);
        help_with_curly_quotes(source, span.start, error);
    }
    source_locate(source, span, error);
}
