/* Fuzzes the reader of sentences. Each paragraph of an input is a sentence, read against those before it. */
#include <string.h>

#include "fuzz.h"

enum { MOST_SENTENCES = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    const char *sentences[MOST_SENTENCES];
    Overrides overrides = {.sentences.items = sentences};
    for (char *rest = arena_text(&arena, (const char *)data, size);
         rest && overrides.sentences.count < MOST_SENTENCES;) {
        sentences[overrides.sentences.count++] = rest;
        rest = strstr(rest, "\n\n");
        if (rest) {
            *rest = '\0';
            rest += 2;
        }
    }
    Diagnostic error;
    judge_and_inspect(case_reader_open(NULL, &overrides, &error), ALL_SEEING);
    arena_free(&arena);
    return 0;
}
