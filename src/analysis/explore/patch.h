/* A large value kept as the few words in which it differs from another. */
#ifndef MENTAT_ANALYSIS_EXPLORE_PATCH_H
#define MENTAT_ANALYSIS_EXPLORE_PATCH_H

#include <stdint.h>

#include "base/arena.h"

typedef struct PatchWord {
    uint32_t offset, value;
} PatchWord;

typedef struct Patch {
    PatchWord *words;
    size_t count;
} Patch;

/* `size` is a multiple of four. */
Patch patch_between(const void *from, const void *to, size_t size, Arena *arena);

/* Turns a copy of `from` into `to`. */
void patch_apply(Patch patch, void *value);

#endif
