/* mentat check: judges cases against what they expect. */
#include "cli/check/coverage.h"
#include "cli/check/files.h"
#include "cli/check/findings.h"
#include "cli/command.h"
#include "cli/output_options.h"
#include "cli/print.h"
#include "output/diagnostic.h"

enum { OPTION_COVERAGE = 0x100 };

typedef struct Check {
    OutputOptions output;
    char **paths;
    int path_count;
    bool colour;
    bool input_at_fault;
    Tally tally;
    Exercise coverage;
    Examiner examiner;
    Text out;
} Check;

static void record(Check *check, Finding finding)
{
    finding.differences = check->examiner.differences;
    if (finding.differences.count)
        finding.standing = CASE_FAILED;
    check->tally.cases[finding.standing]++;
    check->input_at_fault |= finding.unreadable;
    if (finding.standing == CASE_PASSED && check->tally.coverage)
        coverage_add(&check->coverage, &check->examiner.exercise);
    if (check->output.format == FORMAT_JSON)
        write_finding_json(&finding, &check->out);
    else
        write_finding(&finding, check->colour, &check->out);
    if (check->out.length)
        print_text(&check->out);
}

static void record_unreadable(Check *check, Finding finding, const Diagnostic *error)
{
    examiner_add(&check->examiner, error);
    finding.unreadable = true;
    record(check, finding);
}

/* `fault` is NULL if the case was read well. One that was not still passes if it expects an error. */
static void check_case(Check *check, const CaseReader *reader, Finding finding, const Diagnostic *fault)
{
    Diagnostic error;
    Intake in = {
        .arena = &check->examiner.arena, .error = &error, .players = players_of(&finding.proposal->position)};
    Expectation *expectation = NULL;
    const bool read = read_expectation(&in, finding.document, &expectation);
    if (!read || (fault && !(expectation && expectation->verdict == VERDICT_ERROR))) {
        record_unreadable(check, finding, fault ? fault : &error);
        return;
    }
    if (!expectation)
        finding.standing = CASE_SKIPPED;
    else if (fault)
        examine_fault(&check->examiner, fault, expectation);
    else
        examine_case(&check->examiner, reader, finding.proposal, expectation);
    record(check, finding);
}

/* A position that proposes nothing is no fault, unless it expects a verdict. */
static ReadResult next_case(CaseReader *reader, Finding *finding, Diagnostic *error)
{
    const ReadResult read = case_reader_next(reader, &finding->proposal, error);
    finding->document = case_reader_document(reader);
    if (read != READ_CASE || finding->proposal->action_count || !node_get(finding->document, "expect"))
        return read;
    diagnose(error, "the case expects a verdict, but has no action to judge");
    case_reader_locate(reader, NULL, error);
    return READ_FAULT;
}

static void check_file(const char *path, const Diagnostic *fault, void *context)
{
    Check *check = context;
    Finding finding = {.path = path};
    Diagnostic error;
    CaseReader *reader = fault ? NULL : case_reader_open(path, &(Overrides){.action_optional = true}, &error);
    if (!reader) {
        examiner_start(&check->examiner);
        record_unreadable(check, finding, fault ? fault : &error);
        return;
    }
    for (ReadResult read; (read = next_case(reader, &finding, &error)) != READ_END;) {
        examiner_start(&check->examiner);
        check_case(check, reader, finding, read == READ_FAULT ? &error : NULL);
    }
    case_reader_close(reader);
}

static ExitStatus conclude(Check *check)
{
    const size_t *cases = check->tally.cases;
    const bool nothing_ran = !cases[CASE_PASSED] && !cases[CASE_FAILED];
    if (nothing_ran) {
        Diagnostic error;
        diagnose(&error, "nothing was checked");
        diagnostic_help(&error, cases[CASE_SKIPPED]
                                    ? "give a case an `expect`, such as `expect: {verdict: legal}`"
                                    : "case files end in .yaml, .yml, .json or .jsonl");
        print_diagnostic(&error);
    }
    if (check->output.format == FORMAT_JSON)
        write_tally_json(&check->tally, &check->out);
    else
        write_tally(&check->tally, &check->out);
    print_text(&check->out);
    if (nothing_ran || check->input_at_fault)
        return EXIT_ERROR;
    return cases[CASE_FAILED] ? EXIT_ILLEGAL : EXIT_LEGAL;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature. */
static error_t parse(int key, char *argument, struct argp_state *state)
{
    (void)argument;
    Check *check = state->input;
    switch (key) {
    case OPTION_COVERAGE:
        check->tally.coverage = &check->coverage;
        return 0;
    case ARGP_KEY_ARGS:
        check->paths = state->argv + state->next;
        check->path_count = state->argc - state->next;
        return 0;
    case ARGP_KEY_NO_ARGS:
        usage_error(state, "name the files or folders to check, as in `mentat check positions`");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option OPTIONS[] = {
    {.name = "coverage",
     .key = OPTION_COVERAGE,
     .doc = "List the rules that no passing case cites, and the readings that none exercises"},
    {0},
};

static const struct argp SYNTAX = {
    .options = OPTIONS,
    .parser = parse,
    .args_doc = "PATH...",
    .doc =
        "Judge each case against its `expect`, and show what differs. A folder stands for all the .yaml, "
        ".yml, "
        ".json and .jsonl files in and below it, and `-` for standard input.\v"
        "A case with no `expect` is skipped. The exit status is 0 if all pass, 1 if a verdict differs, and 2 "
        "if "
        "a case cannot be read or nothing was checked. With --json, each case has a line, and the last line "
        "has the totals.\n\n"
        "Examples:\n"
        "  mentat check positions\n"
        "  mentat check --coverage positions\n"
        "  mentat check --json positions | jq 'select(.status == \"failed\")'",
    .children = FORMAT_ALONE,
};

static ExitStatus run(int argc, char **argv)
{
    static Check check;
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&check, &check.output});
    check.colour = stdout_wants_colour();
    for (int i = 0; i < check.path_count; i++)
        visit_case_files(check.paths[i], check_file, &check);
    const ExitStatus status = conclude(&check);
    examiner_free(&check.examiner);
    return status;
}

const Command check_command = {"check", "Judge cases against what they expect", &SYNTAX, run, 0};
