/*
 * Fuzzes the command line. An input is a word to a line, then perhaps a blank line and the text of the file
 * that the words amend. No file that the words name is ever opened.
 */
#include <sanitizer/lsan_interface.h>
#include <setjmp.h>
#include <string.h>
#include <unistd.h>

#include "cli/case_options.h"
#include "cli/command.h"
#include "cli/output_options.h"
#include "fuzz.h"

enum { MOST_WORDS = 200 };

typedef struct Call {
    CaseOptions cases;
    OutputOptions output;
} Call;

const Command *called_command = &(Command){.formats = FORMAT_BIT(FORMAT_COUNT) - 1};

static jmp_buf refusal;
static bool parsing;

/* The linker sends exit() here, which is how a call is refused. */
_Noreturn void leave(int status) __asm__("__wrap_exit");
_Noreturn void really_exit(int status) __asm__("__real_exit");

_Noreturn void leave(int status)
{
    if (parsing)
        longjmp(refusal, 1);
    really_exit(status);
}

static error_t share_out(int key, char *argument __attribute__((unused)), struct argp_state *state)
{
    Call *call = state->input;
    if (key != ARGP_KEY_INIT)
        return ARGP_ERR_UNKNOWN;
    state->child_inputs[0] = &call->cases;
    state->child_inputs[1] = &call->output;
    return 0;
}

static bool parse_words(char *lines, Call *call)
{
    static const struct argp_child CHILDREN[] = {{.argp = &CASE_OPTIONS}, {.argp = &OUTPUT_OPTIONS}, {0}};
    static const struct argp SYNTAX = {.parser = share_out, .children = CHILDREN};
    static char name[] = "mentat judge";
    char *words[MOST_WORDS + 1] = {name};
    int count = 1;
    while (lines && count < MOST_WORDS)
        words[count++] = strsep(&lines, "\n");
    return argp_parse(&SYNTAX, count, words, ARGP_SILENT, NULL, call) == 0;
}

/* A refusal strands argp's own memory, which in the program goes with the process. */
static bool accepted(char *lines, Call *call)
{
    volatile bool parsed = false;
    __lsan_disable();
    parsing = true;
    if (setjmp(refusal) == 0)
        parsed = parse_words(lines, call);
    parsing = false;
    __lsan_enable();
    return parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Call call = {0};
    char *lines = arena_text(&call.cases.arena, (const char *)data, size);
    char *gap = strstr(lines, "\n\n");
    if (gap)
        *gap = '\0';
    if (accepted(lines, &call)) {
        Diagnostic error;
        const Overrides *overrides = &call.cases.overrides;
        judge_and_inspect(gap ? case_reader_of_bytes("case.yaml", gap + 2, strlen(gap + 2), overrides)
                              : case_reader_open(NULL, overrides, &error),
                          call.output.viewer);
    }
    case_options_free(&call.cases);
    return 0;
}
