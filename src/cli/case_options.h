/*
 * What a command that reads cases is told: files, the action as words, --set, --choose, --ruling, --rulings,
 * --pass and --seed. CASE_OPTIONS is a child for its argp, with a CaseOptions as input. It takes every
 * argument for which the command's own parser returns ARGP_ERR_UNKNOWN.
 */
#ifndef MENTAT_CLI_CASE_OPTIONS_H
#define MENTAT_CLI_CASE_OPTIONS_H

#include <argp.h>

#include "base/arena.h"
#include "input/reader.h"

/* Starts as zero, but for `overrides.action_optional`. Release it with case_options_free(). */
typedef struct CaseOptions {
    Words files;
    const Text *contents; /* of the one file, where it has been read already; or NULL */
    Overrides overrides;
    const char *house_file;     /* from --rulings, else MENTAT_RULINGS; NULL if neither */
    Words arguments;            /* the files and the action's words, as they were given */
    const char *doubtful_spice; /* a word such as `guild.spice=3` in a battle, which is to be refused */
    Arena arena;
} CaseOptions;

extern const struct argp CASE_OPTIONS;

/* Adds a borrowed word to one of the options' lists. */
void case_options_add(CaseOptions *options, Words *words, const char *word);
void case_options_free(CaseOptions *options);

#endif
