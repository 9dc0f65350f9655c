/* mentat rule: the answer to a question about the rules, or an entry by its id. */
#include <stdio.h>

#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "output/catalogue/search_results.h"

enum { USUAL_HITS = 3, HIGHEST_LIMIT = 9999 };

typedef struct Request {
    OutputOptions output;
    Text query;
    size_t limit; /* 0 unless given */
} Request;

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case 'n':
        request->limit = count_argument(state, "--limit", argument, HIGHEST_LIMIT);
        return 0;
    case ARGP_KEY_ARG:
        text_add_item(&request->query, " ", argument);
        return 0;
    case ARGP_KEY_NO_ARGS:
        usage_error(state, "say what to look for, as in `mentat rule karama terror`");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {"limit", 'n', "N", 0, "Print the best N, each in full", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "QUESTION...\nID",
    .doc =
        "Answer a question with the rule or ruling that fits it best, and name the next two. It also gives a "
        "leader, a card, a territory, a faction's sheet, what a Karama can stop, and the order of a turn, a "
        "phase "
        "or a battle. An id gives its entry in full, with every source. Nicknames and slips of spelling are "
        "understood.\v"
        "Examples:\n"
        "  mentat rule can karama stop a terror token\n"
        "  mentat rule atreides\n"
        "  mentat rule what stops a crysknife\n"
        "  mentat rule battle.tie\n"
        "  mentat rule lasgun shield -n 1 --json | jq -r .text\n"
        "\n"
        "Exit status: 0 found, 1 nothing found, 2 error.",
    .children = FORMAT_UNDER_A_HEADING,
};

static ExitStatus answer(const Request *request)
{
    Arena arena = {0};
    Text out = {0};
    const bool json = request->output.format == FORMAT_JSON;
    const size_t wanted = !request->limit ? USUAL_HITS
                          : json          ? request->limit
                                          : request->limit + USUAL_HITS - 1;
    const Search search = search_catalogue(text_chars(&request->query), wanted, &arena);
    if (!search.count) {
        fputs("note: no rule or ruling answers that; try other words, or `mentat list rules`\n", stderr);
    } else if (json) {
        write_search_json(&search, &out);
    } else {
        Page page = {.out = &out, request->output.format == FORMAT_MARKDOWN, stdout_wants_colour()};
        page_search(&page, &search, request->limit);
        page_free(&page);
    }
    print_text(&out);
    arena_free(&arena);
    return search.count ? EXIT_LEGAL : EXIT_ILLEGAL;
}

static ExitStatus run(int argc, char **argv)
{
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&request, &request.output});
    const ExitStatus status = answer(&request);
    text_free(&request.query);
    return status;
}

const Command rule_command = {"rule", "Ask about a rule, a component or a faction", &SYNTAX, run,
                              FORMAT_BIT(FORMAT_MARKDOWN)};
