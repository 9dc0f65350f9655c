/* mentat manual: the man page, made from each command's own help. */
#include "output/manual/manual.h"

#include "cli/command.h"
#include "cli/print.h"

enum { OPTION_JSON = 0x300 };

static error_t parse(int key, char *argument, struct argp_state *state)
{
    bool *json = state->input;
    if (key == ARGP_KEY_ARG)
        usage_error(state, "the manual is one page; for one command, try `mentat help %s`", argument);
    if (key != OPTION_JSON)
        return ARGP_ERR_UNKNOWN;
    *json = true;
    return 0;
}

static const struct argp_option FLAGS[] = {
    {"json", OPTION_JSON, NULL, 0, "Print each command's help as one object", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .doc = "Print the man page, in roff.\v"
           "Examples:\n"
           "  mentat manual | man -l -\n"
           "  mentat manual > ~/.local/share/man/man1/mentat.1",
};

static ExitStatus run(int argc, char **argv)
{
    bool json = false;
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&json});
    Text out = {0};
    if (json) {
        for (const Command *const *command = COMMANDS; *command; command++)
            write_command_json((*command)->name, (*command)->summary, (*command)->syntax, &out);
    } else {
        write_manual_start(&out);
        for (const Command *const *command = COMMANDS; *command; command++)
            write_manual_command((*command)->name, (*command)->syntax, (*command)->formats, &out);
        write_manual_end(&out);
    }
    print_text(&out);
    return EXIT_LEGAL;
}

const Command manual_command = {"manual", "Print the man page", &SYNTAX, run, 0};
