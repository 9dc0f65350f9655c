#include "input/syntax/typing.h"

#include <string.h>

#include "base/memory.h"

void diagnose_unclosed(Diagnostic *error, char opener)
{
    if (opener == '{' || opener == '[') {
        diagnose(error, "this `%c` is never closed", opener);
        diagnostic_help(error, "add `%c` after its last item", opener == '{' ? '}' : ']');
    } else {
        diagnose(error, "this quote is never closed");
        diagnostic_help(error, "add `%c` at the end of the text", opener);
    }
}

void help_with_curly_quotes(const NodeSource *source, size_t offset, Diagnostic *error)
{
    /* Not the closing single quote, which is more often an apostrophe. */
    static const char *const CURLY[] = {"“", "”", "„", "‘"};
    const Span line = source_line(source, offset);
    for (size_t i = 0; i < COUNT_OF(CURLY); i++)
        if (memmem(source->text + line.start, line.length, CURLY[i], strlen(CURLY[i])))
            diagnostic_help(error, "curly quotes do not quote; use straight ones (`\"`)");
}

bool check_not_binary(const NodeSource *source, Diagnostic *error)
{
    const char *nul = memchr(source->text, '\0', source->length);
    if (!nul)
        return true;
    diagnose(error, "found a NUL byte: this is binary data, not text");
    diagnostic_help(error, "save the case as plain text, in YAML or JSON");
    return source_locate(source, (Span){(size_t)(nul - source->text), 1}, error);
}
