/*
 * The catalogue's texts. A table names one by its offset: a pointer would have to be relocated as the program
 * starts, and the page that holds it copied.
 */
#ifndef MENTAT_MODEL_PROSE_H
#define MENTAT_MODEL_PROSE_H

#include <stddef.h>
#include <stdint.h>

typedef struct Prose {
    uint32_t at; /* 0 where it is left out */
} Prose;

extern const char PROSE[];

/* NULL where it is left out. */
const char *prose(Prose text);

#endif
