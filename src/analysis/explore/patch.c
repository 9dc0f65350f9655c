#include "analysis/explore/patch.h"

#include <string.h>

enum { WORD = sizeof(uint32_t), STRIDE = 64 * WORD };

Patch patch_between(const void *from, const void *to, size_t size, Arena *arena)
{
    const char *old = from, *new = to;
    Patch patch = {0};
    for (size_t start = 0; start < size; start += STRIDE) {
        const size_t end = start + STRIDE < size ? start + STRIDE : size;
        if (memcmp(old + start, new + start, end - start) == 0)
            continue;
        for (size_t at = start; at < end; at += WORD) {
            if (memcmp(old + at, new + at, WORD) == 0)
                continue;
            patch.words = arena_grow(arena, patch.words, patch.count, sizeof *patch.words);
            patch.words[patch.count].offset = (uint32_t)at;
            memcpy(&patch.words[patch.count++].value, new + at, WORD);
        }
    }
    return patch;
}

void patch_apply(Patch patch, void *value)
{
    for (size_t i = 0; i < patch.count; i++)
        memcpy((char *)value + patch.words[i].offset, &patch.words[i].value, WORD);
}
