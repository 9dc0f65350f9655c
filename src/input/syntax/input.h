/* The text of a file, in UTF-8, from the start of the case being read. Lines end in LF. */
#ifndef MENTAT_INPUT_SYNTAX_INPUT_H
#define MENTAT_INPUT_SYNTAX_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <uchar.h>

enum { INPUT_END = -1 };

/* Set `descriptor`, or make it -1 and set `bytes` and `byte_count`. The rest starts as zero. */
typedef struct Input {
    int descriptor;
    const char *bytes;
    size_t byte_count;
    char *text;          /* what has arrived and has not been passed */
    size_t length;       /* of `text` */
    size_t line, column; /* of `text`, from 0 */
    int failure;         /* the errno of a failed read */
    bool ended, after_return;
    char *buffer;
    enum { UNREAD, NARROW, LOW_BYTE_FIRST, HIGH_BYTE_FIRST } units;
    mbstate_t half; /* of a surrogate pair */
} Input;

void input_read_more(Input *input);

/*
 * The byte at `at` in `text`, or INPUT_END. `at` may be little more than the limit on a case. It waits only
 * if that byte has not arrived, and may move `text`. Only the first call allocates.
 */
static inline int input_peek(Input *input, size_t at)
{
    while (at >= input->length && !input->ended)
        input_read_more(input);
    return at < input->length ? (unsigned char)input->text[at] : INPUT_END;
}

bool input_would_wait(const Input *input, size_t at);

/* Lets go of the first `count` bytes. */
void input_pass(Input *input, size_t count);
void input_free(Input *input);

#endif
