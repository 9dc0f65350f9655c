#include "cli/interactive/terminal.h"

#include <ctype.h>
#include <dlfcn.h>
#include <histedit.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "output/markup/escape.h"
#include "output/markup/page.h"

enum { HISTORY_LINES = 200, LONGEST_LINE = 4096 };

/* It is loaded only on request, since linking it would slow every start of the program. */
typedef struct Libedit {
    void *library;
    __typeof__(el_init) *init;
    __typeof__(el_end) *end;
    __typeof__(el_set) *set;
    __typeof__(el_gets) *read;
    __typeof__(el_line) *line;
    __typeof__(el_insertstr) *insert;
    __typeof__(history_init) *history_init;
    __typeof__(history_end) *history_end;
    __typeof__(history) *history;
} Libedit;

struct Terminal {
    Libedit edit;
    EditLine *editor; /* NULL where lines are read plainly */
    History *past;
    Words completions;
    Text line;
};

/* The terminal that is reading, for libedit's callbacks. */
static const Terminal *reading;

static bool find_function(void *library, const char *name, void *function)
{
    void *found = dlsym(library, name);
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}

static bool load_libedit(Libedit *edit)
{
    static const char *const NAMES[] = {"libedit.so.2", "libedit.so.0", "libedit.so"};
    for (size_t i = 0; i < COUNT_OF(NAMES) && !edit->library; i++)
        edit->library = dlopen(NAMES[i], RTLD_NOW | RTLD_LOCAL);
#define FIND(name, member) find_function(edit->library, name, (void *)&edit->member)
    return edit->library && FIND("el_init", init) && FIND("el_end", end) && FIND("el_set", set) &&
           FIND("el_gets", read) && FIND("el_line", line) && FIND("el_insertstr", insert) &&
           FIND("history_init", history_init) && FIND("history_end", history_end) && FIND("history", history);
#undef FIND
}

static const char *prompt(EditLine *editor)
{
    (void)editor;
    return "> ";
}

static size_t shared_length(const char *a, const char *b, size_t most)
{
    size_t length = 0;
    while (length < most && a[length] && a[length] == b[length])
        length++;
    return length;
}

static void list_match(Text *matches, const char *word)
{
    const char *last_break = strrchr(text_chars(matches), '\n');
    const size_t column = last_break ? strlen(last_break + 1) : matches->length;
    text_format(matches, "%s%s  ", column && column + strlen(word) + 2 > PAGE_WIDTH ? "\n" : "", word);
}

/* Adds what all the matching completions go on with; if that is nothing, lists them. */
static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    const LineInfo *line = reading->edit.line(editor);
    const size_t typed = (size_t)(line->cursor - line->buffer);
    Text common = {0}, matches = {0};
    for (size_t i = 0; i < reading->completions.count; i++) {
        const char *word = reading->completions.items[i];
        if (strncasecmp(word, line->buffer, typed) != 0)
            continue;
        if (!matches.length)
            text_add(&common, word + typed);
        text_cut(&common, shared_length(text_chars(&common), word + typed, common.length));
        list_match(&matches, word);
    }
    const unsigned char result = common.length ? CC_REFRESH : matches.length ? CC_REDISPLAY : CC_ERROR;
    if (common.length)
        reading->edit.insert(editor, text_chars(&common));
    else if (matches.length)
        fprintf(stderr, "\n%s\n", text_chars(&matches));
    text_free(&common);
    text_free(&matches);
    return result;
}

static void start_editor(Terminal *terminal)
{
    const Libedit *edit = &terminal->edit;
    setlocale(LC_CTYPE, "");
    terminal->past = edit->history_init();
    terminal->editor = terminal->past ? edit->init("mentat", stdin, stderr, stderr) : NULL;
    if (!terminal->editor)
        return;
    HistEvent event;
    edit->history(terminal->past, &event, H_SETSIZE, HISTORY_LINES);
    edit->set(terminal->editor, EL_HIST, edit->history, terminal->past);
    edit->set(terminal->editor, EL_EDITOR, "emacs");
    edit->set(terminal->editor, EL_SIGNAL, 1);
    edit->set(terminal->editor, EL_PROMPT, prompt);
    edit->set(terminal->editor, EL_ADDFN, "complete", "Complete an answer", complete);
    edit->set(terminal->editor, EL_BIND, "^I", "complete", NULL);
}

Terminal *terminal_open(void)
{
    Terminal *terminal = memory_zeroed(sizeof *terminal);
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO) && load_libedit(&terminal->edit))
        start_editor(terminal);
    return terminal;
}

static bool read_edited(Terminal *terminal)
{
    int length = 0;
    reading = terminal;
    const char *line = terminal->edit.read(terminal->editor, &length);
    reading = NULL;
    if (line)
        text_add(&terminal->line, line);
    return line != NULL;
}

static bool read_plainly(Terminal *terminal)
{
    fputs(prompt(NULL), stderr);
    int byte = getchar();
    if (byte == EOF)
        return false;
    for (; byte != EOF && byte != '\n'; byte = getchar())
        if (terminal->line.length < LONGEST_LINE)
            text_add_char(&terminal->line, (char)byte);
    return true;
}

/* Piped answers are shown too, so that the dialogue can be followed. */
static void record(Terminal *terminal, const char *line)
{
    HistEvent event;
    if (terminal->editor && *line)
        terminal->edit.history(terminal->past, &event, H_ENTER, line);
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
    terminal->completions = completions;
    if (!(terminal->editor ? read_edited(terminal) : read_plainly(terminal))) {
        fputc('\n', stderr);
        return NULL;
    }
    while (text->length && isspace((unsigned char)text->bytes[text->length - 1]))
        text_cut(text, text->length - 1);
    const char *line = text_chars(text) + strspn(text_chars(text), " \t");
    record(terminal, line);
    return line;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->editor)
        terminal->edit.end(terminal->editor);
    if (terminal->past)
        terminal->edit.history_end(terminal->past);
    text_free(&terminal->line);
    memory_free(terminal);
}
