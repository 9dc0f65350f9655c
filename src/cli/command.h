/* A subcommand. Each file of commands/ defines one, named after the file: judge.c has `judge_command`. */
#ifndef MENTAT_CLI_COMMAND_H
#define MENTAT_CLI_COMMAND_H

#include <argp.h>

#include "output/format.h"

typedef enum ExitStatus { EXIT_LEGAL, EXIT_ILLEGAL, EXIT_ERROR, EXIT_PENDING, EXIT_PROVISIONAL } ExitStatus;

typedef struct Command {
    const char *name;
    const char *summary;       /* one line for `mentat --help` */
    const struct argp *syntax; /* its `doc` has examples after the \v */
    /* argv[0] is "mentat NAME". */
    ExitStatus (*run)(int argc, char **argv);
    Formats formats; /* those that its --format takes besides text and JSON */
} Command;

/* Every subcommand; ends with NULL. */
extern const Command *const COMMANDS[];

/* The one that was called, or whose help was asked for. */
extern const Command *called_command;

/* `words` ends with NULL. Gives NULL if they look more like a mistyped command than like a text. */
const Command *command_for_text(char *const *words);

#endif
