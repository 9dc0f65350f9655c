/* mentat explore: every way that a pending case can end. */
#include "base/memory.h"
#include "cli/cases.h"
#include "cli/print.h"
#include "output/endings.h"
#include "output/verdict_page.h"
#include "rules/judge.h"

enum { OPTION_LIMIT = 0x300, DEFAULT_LIMIT = 1000, HIGHEST_LIMIT = 20000 };

typedef struct Exploring {
    CaseOptions cases;
    OutputOptions output;
    size_t limit;
    Outcome outcome;
    Survey *survey; /* large, and most of it is seldom touched */
} Exploring;

static ExitStatus explore_case(const Hearing *hearing, void *context)
{
    Exploring *exploring = context;
    judge(hearing->proposal, &hearing->proposal->readings, NULL, &exploring->outcome);
    if (exploring->outcome.verdict == VERDICT_ERROR)
        return reject_fault(hearing, &exploring->outcome.fault);
    survey_endings(exploring->survey, hearing->proposal, exploring->limit, hearing->output->viewer);
    if (hearing->output->format == FORMAT_JSON) {
        write_endings_json(exploring->survey, hearing->out);
    } else {
        Page page = {.out = hearing->out, hearing->output->format == FORMAT_MARKDOWN, hearing->colour};
        page_understood(&page, hearing->proposal, hearing->output->viewer);
        page_endings(&page, exploring->survey);
        page_free(&page);
    }
    return EXIT_LEGAL;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    if (key != OPTION_LIMIT)
        return ARGP_ERR_UNKNOWN;
    ((Exploring *)state->input)->limit = count_argument(state, "--limit", argument, HIGHEST_LIMIT);
    return 0;
}

static const struct argp_option FLAGS[] = {
    {NULL, 0, NULL, 0, "The search:", 3},
    {"limit", OPTION_LIMIT, "N", 0, "Follow at most N paths (default 1000)", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "[FILE...] SENTENCE\n[FILE...] [ACTION] [KEY=VALUE...]",
    .doc =
        "List every way that a pending case can end, by following each answer to each open question. Equal "
        "endings are merged, and draws get exact odds. A Karama or other power that is never asked about "
        "counts only if --choose claims it.\v"
        "Examples:\n"
        "  mentat explore game.yaml\n"
        "  mentat explore game.yaml --choose moritani.terror=reveal\n"
        "  mentat explore game.yaml --json | jq '.endings[] | [.odds, .summary]'\n"
        "\n"
        "Exit status: 0 whatever the endings are, or 2 for an error.",
    .children = CASE_AND_OUTPUT,
};

static ExitStatus run(int argc, char **argv)
{
    Exploring exploring = {.limit = DEFAULT_LIMIT};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&exploring, &exploring.cases, &exploring.output});
    exploring.survey = memory_zeroed(sizeof(Survey));
    const ExitStatus status = hear_cases(&exploring.cases, &exploring.output, explore_case, &exploring);
    survey_free(exploring.survey);
    memory_free(exploring.survey);
    outcome_free(&exploring.outcome);
    case_options_free(&exploring.cases);
    return status;
}

const Command explore_command = {"explore", "List every way that a pending case can end", &SYNTAX, run,
                                 FORMAT_BIT(FORMAT_MARKDOWN)};
