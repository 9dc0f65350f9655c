/* A subcommand. Each file of commands/ defines one, named after the file: judge.c has `judge_command`. */
#ifndef MENTAT_CLI_COMMAND_H
#define MENTAT_CLI_COMMAND_H

#include <argp.h>

typedef enum ExitStatus { EXIT_LEGAL, EXIT_ILLEGAL, EXIT_ERROR, EXIT_PENDING, EXIT_PROVISIONAL } ExitStatus;

typedef struct Command {
    const char *name;
    const char *summary;       /* one line for `mentat --help` */
    const struct argp *syntax; /* its `doc` has examples after the \v */
    /* argv[0] is "mentat NAME". */
    ExitStatus (*run)(int argc, char **argv);
} Command;

/* Every subcommand; ends with NULL. */
extern const Command *const COMMANDS[];

#endif
