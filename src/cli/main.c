/* Finds the subcommand and hands over to it. */
#include <jansson.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/name.h"
#include "cli/command.h"
#include "cli/print.h"
#include "cli/stray_words.h"

#define DECLARE(name) extern const Command name##_command;
#define LIST(name) &name##_command,

EACH_COMMAND(DECLARE)
const Command *const COMMANDS[] = {EACH_COMMAND(LIST) NULL};

enum { COMMAND_COUNT = COUNT_OF(COMMANDS) - 1 };

const Command *called_command;
const char *argp_program_version = "mentat " MENTAT_VERSION;

typedef struct Call {
    const Command *command;
    int first; /* the index in argv of its name, or of the word before a text */
} Call;

static bool is_command(const char *word)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (name_equal(word, COMMANDS[i]->name))
            return true;
    return false;
}

static const Command *command_named(const struct argp_state *state, const char *word)
{
    const char *names[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        names[i] = COMMANDS[i]->name;
    if (strchr(word, '.') || vocabulary_find(VOCABULARY_ACTION_KIND, word)) {
        Diagnostic error;
        diagnose(&error, "unknown command `%s`", word);
        diagnostic_help(&error, "did you mean `mentat judge %s`?", word);
        refuse_call(state, &error);
    }
    return COMMANDS[name_argument(state, "command", word, names, COMMAND_COUNT)];
}

/* `mentat help [COMMAND]` is the same as `--help`. */
static void give_help(struct argp_state *state)
{
    if (state->next < state->argc) {
        called_command = command_named(state, state->argv[state->next]);
        char name[64];
        snprintf(name, sizeof name, "mentat %s", called_command->name);
        argp_help(called_command->syntax, stdout, ARGP_HELP_STD_HELP, name);
        exit(EXIT_SUCCESS);
    }
    argp_state_help(state, stdout, ARGP_HELP_STD_HELP);
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Call *call = state->input;
    for (int i = 1; key == ARGP_KEY_INIT && i < state->argc; i++) {
        Diagnostic error;
        if (!check_dash(state->argv[i], &error))
            refuse_call(state, &error);
    }
    if (key == ARGP_KEY_NO_ARGS)
        argp_state_help(state, stderr, (ARGP_HELP_STD_HELP & ~ARGP_HELP_EXIT_OK) | ARGP_HELP_EXIT_ERR);
    if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    if (strcmp(argument, "help") == 0)
        give_help(state);
    const Command *for_text = is_command(argument) ? NULL : command_for_text(state->argv + state->next - 1);
    *call = for_text ? (Call){for_text, state->next - 2}
                     : (Call){command_named(state, argument), state->next - 1};
    state->next = state->argc;
    return 0;
}

static void list_commands(struct argp_option *entries)
{
    *entries++ = (struct argp_option){.doc = "Commands:", .group = 1};
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        *entries++ = (struct argp_option){
            .name = COMMANDS[i]->name, .flags = OPTION_DOC | OPTION_NO_USAGE, .doc = COMMANDS[i]->summary};
    *entries = (struct argp_option){.doc = "Options:", .group = -1};
}

static const char DOC[] =
    "A rules judge for the board game Dune (Gale Force Nine, 2019). Say what happens at the table: it "
    "prints the legal outcome, cites each step, and says where the published rules are silent. A TEXT that "
    "describes an action is judged, and one that asks about a rule is looked up.\v"
    "Examples:\n"
    "  mentat \"Emperor ships 5 to Carthag, storm is in 11\"\n"
    "  mentat \"can karama stop a terror token\"\n"
    "  mentat judge game.yaml\n"
    "  mentat judge --help";

/* Jansson passes over some allocations that fail. Only a program, not a library, may choose its allocator. */
static void *allocate_or_stop(size_t size)
{
    void *block = malloc(size);
    if (!block)
        memory_exhausted();
    return block;
}

int main(int argc, char **argv)
{
    json_set_alloc_funcs(allocate_or_stop, free);
    argp_err_exit_status = EXIT_ERROR;
    /* Past a limit on file size, a write should fail and be reported rather than kill the program. */
    signal(SIGXFSZ, SIG_IGN);
    atexit(finish_printing);

    struct argp_option entries[COMMAND_COUNT + 3] = {0};
    list_commands(entries);
    const struct argp syntax = {entries, parse, "TEXT\nCOMMAND [ARGUMENT...]", DOC, NULL, NULL, NULL};
    Call call = {0};
    parse_call(&syntax, argc, argv, ARGP_IN_ORDER, (void *[]){&call});
    if (!call.command)
        return EXIT_ERROR;

    static char name[64];
    snprintf(name, sizeof name, "mentat %s", call.command->name);
    argv[call.first] = name;
    called_command = call.command;
    return (int)call.command->run(argc - call.first, argv + call.first);
}
