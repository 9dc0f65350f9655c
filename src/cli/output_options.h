/* --json, --format and --view, as children for a command's argp. Each takes an OutputOptions as its input. */
#ifndef MENTAT_CLI_OUTPUT_OPTIONS_H
#define MENTAT_CLI_OUTPUT_OPTIONS_H

#include <argp.h>

#include "output/verdict.h"

/* Zero is text, for someone who sees everything. */
typedef struct OutputOptions {
    Format format;
    Viewer viewer;
} OutputOptions;

extern const struct argp FORMAT_OPTIONS; /* --json and --format */
extern const struct argp OUTPUT_OPTIONS; /* those and --view */

/* The children of a command that has FORMAT_OPTIONS for its only one. */
extern const struct argp_child FORMAT_ALONE[], FORMAT_UNDER_A_HEADING[];

/* For --svg: a usage error, if --json or --format was given too. */
void refuse_other_format(const struct argp_state *state, const OutputOptions *output);

#endif
