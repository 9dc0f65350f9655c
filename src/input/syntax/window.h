/* A cursor over decoded input, which keeps only the document being read. */
#ifndef MENTAT_INPUT_SYNTAX_WINDOW_H
#define MENTAT_INPUT_SYNTAX_WINDOW_H

#include "input/syntax/decoder.h"

enum { WINDOW_END = -1, WINDOW_HEAD_SIZE = 200 };

typedef struct Window {
    Text text;
    size_t start, at;            /* in `text`: the first byte kept, and the cursor */
    size_t line, column;         /* of `start`, from 0 */
    bool overflowed;             /* more was kept than a document may hold, and has been let go */
    char head[WINDOW_HEAD_SIZE]; /* how the text that overflowed began */
    Decoder decoder;
} Window;

int window_read_to(Window *window, size_t ahead);

/* The byte `ahead` of the cursor, or WINDOW_END. Waits for input only if that byte has not arrived. */
static inline int window_peek(Window *window, size_t ahead)
{
    const size_t at = window->at + ahead;
    return at < window->text.length ? (unsigned char)window->text.bytes[at] : window_read_to(window, ahead);
}

static inline size_t window_kept(const Window *window)
{
    return window->at - window->start;
}

bool window_sees(Window *window, const char *text);
bool window_would_wait(const Window *window);

/* Lets go of all that is before the cursor. */
void window_release(Window *window);

#endif
