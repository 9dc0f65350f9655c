/*
 * Random bytes seldom get past the reader. Most mutations here keep a case well formed, so that they reach
 * the rules: a name becomes another of its kind, a number changes, or a line goes or comes from elsewhere.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz.h"

enum { LONGEST_PIECE = 200, KEPT_LINES = 512, TRIES = 12 };

typedef struct Input {
    char *bytes;
    size_t size, room;
    unsigned seed;
} Input;

typedef struct Stretch {
    size_t start, length;
} Stretch;

static size_t pick(Input *input, size_t count)
{
    return (size_t)rand_r(&input->seed) % count;
}

static bool in_name(char c)
{
    return isalnum((unsigned char)c) || c == '-' || c == '_' || c == '/';
}

static bool in_line(char c)
{
    return c != '\n';
}

static Stretch pick_span(Input *input, bool (*belongs)(char), char piece[static LONGEST_PIECE])
{
    size_t start = pick(input, input->size), end = start;
    while (start > 0 && belongs(input->bytes[start - 1]))
        start--;
    while (end < input->size && belongs(input->bytes[end]))
        end++;
    const size_t copied = end - start < LONGEST_PIECE ? end - start : LONGEST_PIECE - 1;
    memcpy(piece, input->bytes + start, copied);
    piece[copied] = '\0';
    return (Stretch){start, end - start};
}

static bool replace(Input *input, Stretch span, const char *with)
{
    const size_t length = strlen(with), end = span.start + span.length;
    if (input->size - span.length + length > input->room)
        return false;
    memmove(input->bytes + span.start + length, input->bytes + end, input->size - end);
    memmove(input->bytes + span.start, with, length);
    input->size = input->size - span.length + length;
    return true;
}

static bool swap_word(Input *input)
{
    static const char *const NUMBERS[] = {"0", "1", "2", "3", "4", "5", "7", "10", "18", "20", "99", "999"};
    char word[LONGEST_PIECE];
    const Stretch span = pick_span(input, in_name, word);
    if (isdigit((unsigned char)word[0]))
        return replace(input, span, NUMBERS[pick(input, COUNT_OF(NUMBERS))]);
    const size_t first = pick(input, VOCABULARY_COUNT);
    for (size_t i = 0; i < VOCABULARY_COUNT; i++) {
        const Vocabulary kind = (Vocabulary)((first + i) % VOCABULARY_COUNT);
        const size_t count = VOCABULARY_TABLE[kind].count;
        if (count > 1 && vocabulary_find(kind, word))
            return replace(input, span, id_text(kind, 1 + pick(input, count - 1)));
    }
    return false;
}

/* The line that goes is kept, to turn up in a later input. */
static bool trade_line(Input *input)
{
    static char kept[KEPT_LINES][LONGEST_PIECE + 1];
    char line[LONGEST_PIECE];
    const Stretch span = pick_span(input, in_line, line);
    char *slot = kept[pick(input, KEPT_LINES)];
    const size_t gone = span.length + (span.start + span.length < input->size);
    const bool changed = *slot && pick(input, 3) ? replace(input, (Stretch){span.start, 0}, slot)
                                                 : replace(input, (Stretch){span.start, gone}, "");
    snprintf(slot, sizeof *kept, "%s\n", line);
    return changed;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Input input = {(char *)data, size, room, seed};
    const size_t way = pick(&input, 8);
    for (int i = 0; way > 0 && size > 0 && i < TRIES; i++)
        if (way <= 2 ? trade_line(&input) : swap_word(&input))
            return input.size;
    return LLVMFuzzerMutate(data, size, room);
}
