#include "input/syntax/window.h"

#include <string.h>

#include "base/utf8.h"
#include "input/syntax/bounds.h"

/* Lets a scanner see that it has passed the limit while it can still turn back. */
enum { OVERFLOW_MARGIN = 64 };

void window_release(Window *window)
{
    window->overflowed = false;
    if (window->at == window->start)
        return;
    const char *from = window->text.bytes + window->start, *end = window->text.bytes + window->at;
    for (const char *newline; (newline = memchr(from, '\n', (size_t)(end - from))); from = newline + 1) {
        window->line++;
        window->column = 0;
    }
    window->column += utf8_count(from, (size_t)(end - from));
    window->start = window->at;
}

static void overflow(Window *window)
{
    if (!window->overflowed)
        memcpy(window->head, window->text.bytes + window->start, sizeof window->head);
    window_release(window);
    window->overflowed = true;
}

static void drop_released(Window *window)
{
    if (window->start == 0)
        return;
    const size_t left = window->text.length - window->start;
    memmove(window->text.bytes, window->text.bytes + window->start, left);
    text_cut(&window->text, left);
    window->at -= window->start;
    window->start = 0;
}

int window_read_to(Window *window, size_t ahead)
{
    if (window_kept(window) > MAX_DOCUMENT_BYTES + OVERFLOW_MARGIN)
        overflow(window);
    while (window->at + ahead >= window->text.length) {
        if (window->decoder.ended)
            return WINDOW_END;
        drop_released(window);
        decoder_read(&window->decoder, &window->text);
    }
    return (unsigned char)window->text.bytes[window->at + ahead];
}

bool window_sees(Window *window, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (window_peek(window, i) != (unsigned char)text[i])
            return false;
    return true;
}

bool window_would_wait(const Window *window)
{
    return window->at == window->text.length && decoder_would_wait(&window->decoder);
}
