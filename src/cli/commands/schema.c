/* mentat schema: JSON Schemas for a case and for a verdict. */
#include "output/schema/schema.h"

#include "base/memory.h"
#include "cli/command.h"
#include "cli/print.h"

enum { OPTION_JSON = 0x300 };

typedef struct Request {
    bool one_line, verdict;
} Request;

static error_t parse(int key, char *argument, struct argp_state *state)
{
    static const char *const NAMES[] = {"case", "verdict"};
    Request *request = state->input;
    if (key == OPTION_JSON)
        request->one_line = true;
    else if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    else if (state->arg_num)
        usage_error(state, "one schema at a time: `%s` is one too many", argument);
    else
        request->verdict = name_argument(state, "schema", argument, NAMES, COUNT_OF(NAMES)) == 1;
    return 0;
}

static const struct argp_option FLAGS[] = {
    {"json", OPTION_JSON, NULL, 0, "Print it on one line", 0},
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
        "  mentat schema verdict --json\n"
        "\n"
        "For an editor with the YAML language server, begin a case with:\n"
        "  # yaml-language-server: $schema=case.schema.json",
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, &request);
    Text out = {0};
    if (request.verdict)
        write_verdict_schema(request.one_line, &out);
    else
        write_case_schema(request.one_line, &out);
    print_text(&out);
    text_free(&out);
    return EXIT_LEGAL;
}

const Command schema_command = {"schema", "Print a JSON Schema for cases or verdicts", &SYNTAX, run, 0};
