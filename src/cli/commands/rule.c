/* mentat rule: rules and rulings, by id or by plain words. */
#include <stdio.h>

#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "output/catalogue/search_results.h"

enum { USUAL_LIMIT = 3, HIGHEST_LIMIT = 9999 };

typedef struct Request {
    OutputOptions output;
    Text query;
    size_t limit;
} Request;

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &request->output;
        return 0;
    case 'n':
        request->limit = limit_argument(state, argument, HIGHEST_LIMIT);
        return 0;
    case ARGP_KEY_ARG:
        text_format(&request->query, "%s%s", request->query.length ? " " : "", argument);
        return 0;
    case ARGP_KEY_NO_ARGS:
        usage_error(state, "say what to look for, as in `mentat rule karama terror`");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"limit", 'n', "N", 0, "Print the best N in full, rather than 3", 0},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&FORMAT_OPTIONS, 0, "The output (formats: text, markdown, json):", 1},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "WORD...\nID",
    .doc =
        "Find rules and provisional rulings, best first, each with its text, what a Karama does to it, and "
        "its sources. Nicknames and slips of spelling are understood.\v"
        "Examples:\n"
        "  mentat rule can karama stop a terror token\n"
        "  mentat rule battle.tie\n"
        "  mentat rule lasgun shield -n 1 --json | jq -r .text\n"
        "\n"
        "Exit status: 0 found, 1 nothing found, 2 error.",
    .children = CHILDREN,
};

static ExitStatus answer(const Request *request)
{
    Arena arena = {0};
    Text out = {0};
    const Search search = search_catalogue(text_chars(&request->query), &arena);
    if (!search.count) {
        fputs("note: no rule or ruling matches; try other words, or `mentat list rules`\n", stderr);
    } else if (request->output.format == FORMAT_JSON) {
        for (size_t i = 0; i < search.count && i < request->limit; i++)
            write_hit_json(&search.hits[i], &out);
    } else {
        Page page = {.out = &out, request->output.format == FORMAT_MARKDOWN, stdout_wants_colour()};
        page_search(&page, &search, request->limit);
        page_free(&page);
    }
    print_text(&out);
    text_free(&out);
    arena_free(&arena);
    return search.count ? EXIT_LEGAL : EXIT_ILLEGAL;
}

static ExitStatus run(int argc, char **argv)
{
    Request request = {.output.formats = FORMAT_BIT(FORMAT_MARKDOWN), .limit = USUAL_LIMIT};
    parse_call(&SYNTAX, argc, argv, 0, &request);
    const ExitStatus status = answer(&request);
    text_free(&request.query);
    return status;
}

const Command rule_command = {"rule", "Find a rule by its id or by plain words", &SYNTAX, run};
