/* mentat new: a legal starting position. */
#include <inttypes.h>
#include <stdio.h>

#include "analysis/new_game.h"
#include "cli/cases.h"
#include "cli/print.h"
#include "cli/set_up_options.h"
#include "output/case_file.h"

enum { OPTION_EXPLAIN = 0x300 };

typedef struct Request {
    CaseOptions cases;
    OutputOptions output;
    SetUpOptions game;
    bool explain;
} Request;

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case OPTION_EXPLAIN:
        request->explain = true;
        return 0;
    case ARGP_KEY_ARG:
        add_faction(state, &request->game, (Faction)id_argument(state, VOCABULARY_FACTION, argument));
        return 0;
    case ARGP_KEY_END:
        finish_set_up_options(state, &request->game);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static void write_start(const Hearing *hearing, Outcome *outcome)
{
    Text key = {0};
    for (size_t i = 0; i < outcome->unused_count; i++) {
        text_cut(&key, 0);
        choice_key_text(&outcome->unused[i], &key);
        fprintf(stderr, "note: this set-up never asks `%s`, so that choice was not used\n", text_chars(&key));
    }
    text_free(&key);
    Case papers = *hearing->proposal;
    Text comment = {0};
    text_format(&comment,
                "# This game was shuffled with --seed %" PRIu64 ". The file shows every hand and deck.\n",
                papers.seed);
    papers.comments = text_chars(&comment);
    keep_readings(&papers.readings, &outcome->position);
    if (hearing->output->format == FORMAT_JSON)
        write_case_file_json(&papers, &outcome->position, hearing->out);
    else
        write_case_file_yaml(&papers, &outcome->position, hearing->out);
    text_free(&comment);
}

/* A refusal goes to standard error unless a verdict was asked for, so that it is never taken for a position.
 */
static void write_report(const Hearing *hearing, const Case *answered, bool explain)
{
    Report *report = &(Report){0};
    Text refusal = {0};
    report_judge(report, answered);
    keep_readings(&answered->readings, &report->outcome.position);
    if (explain)
        fprintf(stderr, "note: shuffled with --seed %" PRIu64 "\n", answered->seed);
    if (explain || hearing->output->format == FORMAT_JSON) {
        write_verdict(report, hearing->output->format, hearing->colour, hearing->out);
    } else {
        write_verdict(report, FORMAT_BRIEF, false, &refusal);
        fputs(text_chars(&refusal), stderr);
    }
    text_free(&refusal);
    report_free(report);
}

static ExitStatus set_up(const Hearing *hearing, void *context)
{
    const Request *request = context;
    NewGame game = {0};
    new_game_set_up(&game, hearing->proposal, request->game.intrigue ? &(List){0} : &request->game.factions);
    const Verdict verdict = game.outcome.verdict;
    if (verdict == VERDICT_ERROR)
        reject_fault(hearing, &game.outcome.fault);
    else if (verdict == VERDICT_LEGAL && !request->explain)
        write_start(hearing, &game.outcome);
    else
        write_report(hearing, &game.draft.proposal, request->explain);
    new_game_free(&game);
    return (ExitStatus)verdict;
}

static const struct argp_option FLAGS[] = {
    {"explain", OPTION_EXPLAIN, NULL, 0, "Print the set-up as a verdict, each step cited", 3},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&CASE_OPTIONS, 0, "Choices and chance:", 2},
    {&FORMAT_OPTIONS, 0, "The output:", 3},
    {&SET_UP_OPTIONS, 0, "The game:", 1},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "FACTION...",
    .doc = "Print a legal starting position as YAML, with the factions seated counterclockwise as they are "
           "named. "
           "Each choice that --choose does not give is made sensibly. Without --seed the deal is random. "
           "The file notes the seed, and keeps the readings given.\v"
           "Line-ups: closed-economy, war-of-assassins, technocrats, desert-power, long-live-the-fighters, "
           "schemes-within-schemes, amtal-rule, landsraad.\n\n"
           "Examples:\n"
           "  mentat new atreides harkonnen fremen guild > game.yaml\n"
           "  mentat new ecaz moritani emperor --advanced --module homeworlds --seed 7\n"
           "  mentat new fremen moritani --choose moritani.start=carthag --explain\n"
           "  mentat new --lineup desert-power --json\n"
           "  mentat new --module dune-for-three\n"
           "  mentat new --intrigue 5 --seed 12",
    .children = CHILDREN,
};

static ExitStatus run(int argc, char **argv)
{
    Request request = {.game.cases = &request.cases};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&request, &request.cases, &request.output, &request.game});
    const ExitStatus status = hear_cases(&request.cases, &request.output, set_up, &request);
    case_options_free(&request.cases);
    return status;
}

const Command new_command = {"new", "Print a legal starting position", &SYNTAX, run, FORMAT_BIT(FORMAT_YAML)};
