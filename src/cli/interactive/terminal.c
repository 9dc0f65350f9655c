#include "cli/interactive/terminal.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "output/markup/escape.h"

Terminal terminal_open(void)
{
    return (Terminal){.editor = isatty(STDIN_FILENO) && isatty(STDERR_FILENO) ? line_editor_open() : NULL};
}

static bool read_plainly(Terminal *terminal)
{
    fputs(PROMPT, stderr);
    int byte = getchar();
    if (byte == EOF)
        return false;
    /* A null byte would hide the rest of the line. */
    for (; byte != EOF && byte != '\n'; byte = getchar())
        text_add_char(&terminal->line, (char)(byte ? byte : '\x7f'));
    return true;
}

/* Piped answers are shown too, so that the dialogue can be followed. */
static void echo_if_piped(const char *line)
{
    if (isatty(STDIN_FILENO))
        return;
    Text echo = {0};
    add_escaped(&echo, line, FOR_TERMINAL);
    fprintf(stderr, "%s\n", text_chars(&echo));
    text_free(&echo);
}

const char *terminal_read(Terminal *terminal, Words completions)
{
    Text *text = &terminal->line;
    text_cut(text, 0);
    if (!(terminal->editor ? line_editor_read(terminal->editor, completions, text)
                           : read_plainly(terminal))) {
        fputc('\n', stderr);
        return NULL;
    }
    while (text->length && isspace((unsigned char)text->bytes[text->length - 1]))
        text_cut(text, text->length - 1);
    const char *line = text_chars(text) + strspn(text_chars(text), " \t");
    echo_if_piped(line);
    return line;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->editor)
        line_editor_close(terminal->editor);
    text_free(&terminal->line);
}
