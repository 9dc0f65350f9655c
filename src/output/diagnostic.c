#include "output/diagnostic.h"

#include <stdio.h>
#include <unistd.h>

#include "output/markup/colour.h"
#include "output/markup/escape.h"
#include "output/sentence.h"

void diagnose_fault(const Fault *fault, Diagnostic *error)
{
    Text cause = {0};
    word_clause(&fault->cause, ALL_SEEING, &cause);
    diagnose(error, "%s", text_chars(&cause));
    if (fault->help)
        diagnostic_help(error, "%s", fault->help);
    text_free(&cause);
}

static void write_margin(Text *out, bool colour, int indent, const char *mark)
{
    text_format(out, "%*s", indent, "");
    add_inked(out, colour, INK_BLUE, mark);
}

static void write_place(const Diagnostic *error, bool colour, int gutter, Text *out)
{
    write_margin(out, colour, gutter, "--> ");
    add_escaped(out, error->file, FOR_TERMINAL);
    if (error->line)
        text_format(out, ":%d", error->line);
    if (error->line && error->column)
        text_format(out, ":%d", error->column);
    text_add_char(out, '\n');
}

static void write_excerpt(const Diagnostic *error, bool colour, int gutter, Text *out)
{
    char margin[24] = "  | ";
    if (error->line)
        snprintf(margin, sizeof margin, "%d | ", error->line);
    write_margin(out, colour, gutter + 1, "|");
    text_add_char(out, '\n');
    write_margin(out, colour, 0, margin);
    add_escaped(out, error->excerpt, FOR_TERMINAL);
    text_add_char(out, '\n');
    write_margin(out, colour, gutter + 1, "| ");
    text_format(out, "%*s", error->caret, "");
    set_ink(out, colour, INK_RED);
    for (int i = 0; i < error->width || i == 0; i++)
        text_add_char(out, '^');
    set_ink(out, colour, INK_PLAIN);
    text_add_char(out, '\n');
}

void write_diagnostic(const Diagnostic *error, bool colour, Text *out)
{
    const int gutter = snprintf(NULL, 0, "%d", error->line);
    add_inked(out, colour, INK_RED, "error");
    text_add(out, ": ");
    add_escaped(out, error->cause, FOR_TERMINAL);
    text_add_char(out, '\n');
    if (error->file[0])
        write_place(error, colour, gutter, out);
    if (error->excerpt[0])
        write_excerpt(error, colour, gutter, out);
    if (error->help[0]) {
        write_margin(out, colour, gutter + 1, "= ");
        text_add(out, "help: ");
        add_escaped(out, error->help, FOR_TERMINAL);
        text_add_char(out, '\n');
    }
}

void print_diagnostic(const Diagnostic *error)
{
    Text message = {0};
    write_diagnostic(error, wants_colour(STDERR_FILENO), &message);
    fputs(text_chars(&message), stderr);
    text_free(&message);
}
