#include "cli/interactive/line_editor.h"

#ifdef HAVE_LIBEDIT

#include <histedit.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "output/markup/page.h"

enum { HISTORY_LINES = 200 };

struct LineEditor {
    EditLine *edit;
    History *past;
    Words completions;
};

static const char *prompt(EditLine *editor)
{
    (void)editor;
    return PROMPT;
}

static size_t shared_length(const char *a, const char *b, size_t most)
{
    size_t length = 0;
    while (length < most && a[length] && strncasecmp(a + length, b + length, 1) == 0)
        length++;
    return length;
}

static void list_match(Text *matches, const char *word)
{
    const char *last_break = strrchr(text_chars(matches), '\n');
    const size_t column = last_break ? strlen(last_break + 1) : matches->length;
    text_format(matches, "%s%s  ", column && column + strlen(word) + 2 > PAGE_WIDTH ? "\n" : "", word);
}

/* Where the name being typed starts: at the earliest word from which the line begins a completion. */
static const char *start_of_name(const LineInfo *line, Words completions)
{
    for (const char *start = line->buffer; start < line->cursor; start++) {
        if (start > line->buffer && !strchr(" ,;:(", start[-1]))
            continue;
        for (size_t i = 0; i < completions.count; i++)
            if (strncasecmp(completions.items[i], start, (size_t)(line->cursor - start)) == 0)
                return start;
    }
    return NULL;
}

/* Adds what all the matching completions go on with; if that is nothing, lists them. */
static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    const LineEditor *reading = NULL;
    el_get(editor, EL_CLIENTDATA, &reading);
    const LineInfo *line = el_line(editor);
    const char *start = start_of_name(line, reading->completions);
    if (!start)
        return CC_ERROR;
    const size_t typed = (size_t)(line->cursor - start);
    Text common = {0}, matches = {0};
    for (size_t i = 0; i < reading->completions.count; i++) {
        const char *word = reading->completions.items[i];
        if (strncasecmp(word, start, typed) != 0)
            continue;
        if (!matches.length)
            text_add(&common, word + typed);
        text_cut(&common, shared_length(text_chars(&common), word + typed, common.length));
        list_match(&matches, word);
    }
    const unsigned char result = common.length ? CC_REFRESH : matches.length ? CC_REDISPLAY : CC_ERROR;
    if (common.length)
        el_insertstr(editor, text_chars(&common));
    else if (matches.length)
        fprintf(stderr, "\n%s\n", text_chars(&matches));
    text_free(&common);
    text_free(&matches);
    return result;
}

LineEditor *line_editor_open(void)
{
    setlocale(LC_CTYPE, "");
    LineEditor *editor = memory_zeroed(sizeof *editor);
    editor->past = history_init();
    editor->edit = el_init("mentat", stdin, stderr, stderr);
    if (!editor->past || !editor->edit)
        memory_exhausted();
    HistEvent event;
    history(editor->past, &event, H_SETSIZE, HISTORY_LINES);
    el_set(editor->edit, EL_CLIENTDATA, editor);
    el_set(editor->edit, EL_HIST, history, editor->past);
    el_set(editor->edit, EL_EDITOR, "emacs");
    el_set(editor->edit, EL_SIGNAL, 1);
    el_set(editor->edit, EL_PROMPT, prompt);
    el_set(editor->edit, EL_ADDFN, "complete", "Complete a name", complete);
    el_source(editor->edit, NULL);
    /* Last, since `bind -v` or `bind -e` there resets every key. */
    el_set(editor->edit, EL_BIND, "^I", "complete", NULL);
    return editor;
}

bool line_editor_read(LineEditor *editor, Words completions, Text *line)
{
    int length = 0;
    editor->completions = completions;
    const char *typed = el_gets(editor->edit, &length);
    HistEvent event;
    if (typed && typed[strspn(typed, " \t\n")])
        history(editor->past, &event, H_ENTER, typed);
    text_add(line, typed ? typed : "");
    return typed != NULL;
}

void line_editor_close(LineEditor *editor)
{
    el_end(editor->edit);
    history_end(editor->past);
    memory_free(editor);
}

#else

LineEditor *line_editor_open(void)
{
    return NULL;
}

bool line_editor_read(LineEditor *editor, Words completions, Text *line)
{
    (void)editor, (void)completions, (void)line;
    return false;
}

void line_editor_close(LineEditor *editor)
{
    (void)editor;
}

#endif
