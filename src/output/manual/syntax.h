/* Reading back what a command's argp declares. */
#ifndef MENTAT_OUTPUT_MANUAL_SYNTAX_H
#define MENTAT_OUTPUT_MANUAL_SYNTAX_H

#include <argp.h>
#include <stddef.h>

enum { MOST_FLAGS = 64 };

typedef struct Flags {
    const struct argp_option *items[MOST_FLAGS];
    size_t count;
} Flags;

/* Its own and its children's, without headings and hidden ones. */
Flags flags_of(const struct argp *syntax);

/* The letter of its short form, or 0. */
char flag_letter(const struct argp_option *flag);

#endif
