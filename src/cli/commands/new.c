/* mentat new: a legal starting position. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "analysis/new_game.h"
#include "base/memory.h"
#include "cli/cases.h"
#include "cli/print.h"
#include "model/variant.h"
#include "output/case_file.h"

enum { OPTION_ADVANCED = 0x300, OPTION_MODULE, OPTION_LINEUP, OPTION_INTRIGUE, OPTION_EXPLAIN };

typedef struct Request {
    CaseOptions cases;
    OutputOptions output;
    List factions, modules; /* the factions in the order of their seats */
    Lineup lineup;
    const char *intrigue;
    bool advanced, explain;
} Request;

static void add_faction(const struct argp_state *state, Request *request, Faction faction)
{
    if (list_has(&request->factions, faction))
        usage_error(state, "`%s` is named twice", id_text(VOCABULARY_FACTION, faction));
    list_append(&request->factions, faction);
}

static void add_lineup(const struct argp_state *state, Request *request)
{
    const LineupInfo *lineup = lineup_info(request->lineup);
    if (request->factions.count || request->intrigue)
        usage_error(state, "a line-up names its own factions; leave out either it or the %s",
                    request->intrigue ? "Intrigue deal" : "factions");
    for (int i = 0; i < lineup->factions_count; i++)
        add_faction(state, request, lineup->factions[i]);
    for (int i = 0; i < lineup->modules_count; i++)
        list_include(&request->modules, lineup->modules[i]);
    request->advanced |= list_has(&request->modules, MODULE_STRONGHOLD_CARDS);
}

/* Adds a word to the case, as if it had been typed, and empties `word`. */
static void add_word(Request *request, Words *words, Text *word)
{
    char *kept = arena_take(&request->cases.arena, word->length + 1);
    memcpy(kept, text_chars(word), word->length + 1);
    case_options_add(&request->cases, words, kept);
    text_free(word);
}

static void add_list(Request *request, Words *words, const char *key, Vocabulary vocabulary, const List *list)
{
    Text word = {0};
    if (!list->count)
        return;
    text_format(&word, "%s=[", key);
    for (int i = 0; i < list->count; i++)
        text_format(&word, "%s%s", i ? ", " : "", id_text(vocabulary, list->items[i]));
    text_add_char(&word, ']');
    add_word(request, words, &word);
}

static void compose_case(Request *request)
{
    Overrides *overrides = &request->cases.overrides;
    case_options_add(&request->cases, &overrides->action, "set-up");
    case_options_add(&request->cases, &request->cases.arguments, "set-up");
    if (request->advanced)
        case_options_add(&request->cases, &overrides->sets, "game=advanced");
    add_list(request, &overrides->sets, "modules", VOCABULARY_MODULE, &request->modules);
    if (request->intrigue) {
        Text word = {0};
        text_format(&word, "intrigue=%s", request->intrigue);
        add_word(request, &overrides->action, &word);
        add_list(request, &overrides->action, "factions", VOCABULARY_FACTION, &request->factions);
    } else {
        add_list(request, &overrides->sets, "players", VOCABULARY_FACTION, &request->factions);
    }
}

static void finish_request(const struct argp_state *state, Request *request)
{
    if (request->lineup)
        add_lineup(state, request);
    if (!request->factions.count && list_has(&request->modules, MODULE_DUNE_FOR_THREE))
        request->factions = set_as_list(variant_sides());
    if (!request->factions.count && !request->intrigue)
        usage_error(state, "name the factions, as in `mentat new atreides harkonnen fremen`");
    compose_case(request);
    Overrides *overrides = &request->cases.overrides;
    if (!overrides->seeded && getentropy(&overrides->seed, sizeof overrides->seed) != 0)
        usage_error(state, "the system gives no randomness (%s), so --seed is needed", strerror(errno));
    overrides->seeded = true;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Request *request = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &request->cases;
        state->child_inputs[1] = &request->output;
        return 0;
    case OPTION_ADVANCED:
        request->advanced = true;
        return 0;
    case OPTION_MODULE:
        list_include(&request->modules, id_argument(state, VOCABULARY_MODULE, argument));
        return 0;
    case OPTION_LINEUP:
        request->lineup = (Lineup)id_argument(state, VOCABULARY_LINEUP, argument);
        return 0;
    case OPTION_INTRIGUE:
        request->intrigue = argument;
        return 0;
    case OPTION_EXPLAIN:
        request->explain = true;
        return 0;
    case ARGP_KEY_ARG:
        add_faction(state, request, (Faction)id_argument(state, VOCABULARY_FACTION, argument));
        return 0;
    case ARGP_KEY_END:
        finish_request(state, request);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

/* The game goes on under the readings that it was set up with, whoever gave them. */
static void keep_readings(const Readings *readings, Position *position)
{
    EACH_ID (ruling, VOCABULARY_RULING) {
        if (readings->set_by[ruling] != SET_BY_DEFAULT)
            position->rulings[ruling] = readings->chosen[ruling];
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
    new_game_set_up(&game, hearing->proposal, request->intrigue ? &(List){0} : &request->factions);
    const Verdict verdict = game.outcome.verdict;
    if (verdict == VERDICT_ERROR)
        reject_fault(hearing, &game.outcome.fault);
    else if (verdict == VERDICT_LEGAL && !request->explain)
        write_start(hearing, &game.outcome);
    else
        write_report(hearing, &game.proposal, request->explain);
    new_game_free(&game);
    return (ExitStatus)verdict;
}

static const struct argp_option FLAGS[] = {
    {NULL, 0, NULL, 0, "The game:", 1},
    {"advanced", OPTION_ADVANCED, NULL, 0, "Play the Advanced game", 0},
    {"module", OPTION_MODULE, "MODULE", 0, "Add a module, such as homeworlds; may be repeated", 0},
    {"lineup", OPTION_LINEUP, "NAME", 0,
     "Take the factions and modules of a named line-up, such as landsraad", 0},
    {"intrigue", OPTION_INTRIGUE, "N", 0,
     "Deal two factions to each of N players, from those named or from all", 0},
    {"explain", OPTION_EXPLAIN, NULL, 0, "Print the set-up as a verdict, each step cited", 0},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&CASE_OPTIONS, 0, "Choices and chance:", 2},
    {&FORMAT_OPTIONS, 0, "The output:", 3},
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
    Request request = {0};
    parse_call(&SYNTAX, argc, argv, 0, &request);
    const ExitStatus status = hear_cases(&request.cases, &request.output, set_up, &request);
    case_options_free(&request.cases);
    return status;
}

const Command new_command = {"new", "Print a legal starting position", &SYNTAX, run, FORMAT_BIT(FORMAT_YAML)};
