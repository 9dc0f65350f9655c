/* mentat compare: one case under each reading, side by side. */
#include <string.h>
#include <unistd.h>

#include "cli/cases.h"
#include "cli/print.h"
#include "cli/sentence_words.h"
#include "output/comparison/comparison.h"
#include "output/declined.h"
#include "output/verdict_json.h"
#include "output/verdict_page.h"

typedef struct Comparing {
    CaseOptions cases;
    OutputOptions output;
    bool wanted[RULING_COUNT], any_wanted;
    Comparison comparison;
} Comparing;

static ExitStatus compare_case(const Hearing *hearing, void *context)
{
    Comparing *comparing = context;
    const Comparison *comparison = &comparing->comparison;
    const Report *report = &comparison->report;
    compare_readings(&comparing->comparison, hearing->proposal,
                     comparing->any_wanted ? comparing->wanted : NULL, hearing->output->viewer);
    if (report->outcome.verdict == VERDICT_ERROR)
        return reject_fault(hearing, &report->outcome.fault);
    if (hearing->output->format == FORMAT_JSON) {
        Guard line;
        json_t *root = begin_json_line(&line);
        put_json_heading(root, hearing->proposal, report->viewer);
        put_json_summary(root, &report->outcome, hearing->proposal->action_count, report->viewer);
        put_json_declined(root, &report->outcome, report->viewer);
        put_json_contrasts(root, comparison);
        end_json_line(&line, hearing->out);
    } else {
        Page page = {.out = hearing->out, hearing->output->format == FORMAT_MARKDOWN, hearing->colour};
        page_understood(&page, hearing->proposal, hearing->output->viewer);
        page_comparison(&page, comparison);
        page_free(&page);
    }
    return EXIT_LEGAL;
}

static bool ends_a_case(const char *word)
{
    return is_file(word) || !is_loose(word) || strchr(word, ' ');
}

/* A lone bare word after a case, if it is neither an action nor a file, can only be meant as a ruling. */
static bool names_ruling(const Comparing *comparing, const char *word, const char *next)
{
    if (strpbrk(word, "./= \n") || strcmp(word, "-") == 0)
        return false;
    const Words *before = &comparing->cases.arguments;
    return vocabulary_find(VOCABULARY_RULING, word) ||
           (before->count && ends_a_case(before->items[before->count - 1]) &&
            (!next || !is_loose(next) || *next == '-') && !vocabulary_find(VOCABULARY_ACTION_KIND, word) &&
            access(word, F_OK) != 0);
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Comparing *comparing = state->input;
    if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    if (names_ruling(comparing, argument, state->argv[state->next])) {
        comparing->wanted[id_argument(state, VOCABULARY_RULING, argument)] = true;
        comparing->any_wanted = true;
    } else {
        case_options_add(&comparing->cases, &comparing->cases.arguments, argument);
    }
    return 0;
}

static const struct argp SYNTAX = {
    .parser = parse,
    .args_doc = "[FILE] [SENTENCE] [RULING...]",
    .doc =
        "Set a case's outcomes side by side, a column for each reading, showing only what differs. Without "
        "RULING it covers every ruling that the case raises. It also finds two rulings that matter only "
        "together.\v"
        "Examples:\n"
        "  mentat compare game.yaml\n"
        "  mentat compare game.yaml ambassador-terror-order --pass\n"
        "  mentat compare game.yaml --json | jq '.comparisons[] | select(.decisive)'\n"
        "\n"
        "Exit status: 0 whatever the verdicts are, or 2 for an error.",
    .children = CASE_AND_OUTPUT,
};

static ExitStatus run(int argc, char **argv)
{
    Comparing comparing = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&comparing, &comparing.cases, &comparing.output});
    const ExitStatus status = hear_cases(&comparing.cases, &comparing.output, compare_case, &comparing);
    comparison_free(&comparing.comparison);
    case_options_free(&comparing.cases);
    return status;
}

const Command compare_command = {"compare", "Show a case under each reading, side by side", &SYNTAX, run,
                                 FORMAT_BIT(FORMAT_MARKDOWN)};
