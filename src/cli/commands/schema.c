/* mentat schema: JSON Schemas for a case and for a verdict. */
#include "output/schema/schema.h"

#include "base/memory.h"
#include "cli/command.h"
#include "cli/print.h"

enum { OPTION_JSON = 0x300 };

static error_t parse(int key, char *argument, struct argp_state *state)
{
    static const char *const NAMES[] = {"case", "verdict"};
    bool *verdict = state->input;
    if (key != ARGP_KEY_ARG)
        return key == OPTION_JSON ? 0 : ARGP_ERR_UNKNOWN;
    if (state->arg_num)
        usage_error(state, "one schema at a time: `%s` is one too many", argument);
    *verdict = name_argument(state, "schema", argument, NAMES, COUNT_OF(NAMES)) == 1;
    return 0;
}

static const struct argp_option FLAGS[] = {
    {"json", OPTION_JSON, NULL, 0, "Print JSON on one line, as it does anyway", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "[case|verdict]",
    .doc =
        "Print a JSON Schema for a case, with which an editor completes and checks one, or for a verdict.\v"
        "Examples:\n"
        "  mentat schema > case.schema.json\n"
        "  mentat schema verdict | jq .\n"
        "\n"
        "For an editor with the YAML language server, begin a case with:\n"
        "  # yaml-language-server: $schema=case.schema.json",
};

static ExitStatus run(int argc, char **argv)
{
    bool verdict = false;
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&verdict});
    Text out = {0};
    if (verdict)
        write_verdict_schema(&out);
    else
        write_case_schema(&out);
    print_text(&out);
    return EXIT_LEGAL;
}

const Command schema_command = {"schema", "Print a JSON Schema for cases or verdicts", &SYNTAX, run, 0};
