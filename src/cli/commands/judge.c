/* mentat judge: the verdict on each case. */
#include <stdio.h>
#include <string.h>

#include "cli/cases.h"
#include "cli/command_line.h"
#include "cli/interactive/interview.h"
#include "cli/picture.h"
#include "cli/print.h"
#include "cli/save.h"
#include "output/diagnostic.h"
#include "output/svg/picture.h"
#include "output/values.h"

enum { OPTION_STRICT = 0x300, OPTION_SAVE, OPTION_SVG };

typedef struct Judging {
    CaseOptions cases;
    OutputOptions output;
    bool strict, interactive, svg;
    const char *save_path;
    Report report;
    size_t case_count;
    Text invocation;
    Text to_save; /* empty unless the case was legal */
} Judging;

static bool names_json(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && (strcmp(extension, ".json") == 0 || strcmp(extension, ".jsonl") == 0);
}

static void prepare_save(Judging *judging)
{
    text_cut(&judging->to_save, 0);
    if (names_json(judging->save_path)) {
        write_position(&judging->report.outcome.position, NOTATION_JSON, &judging->to_save);
        text_add_char(&judging->to_save, '\n');
    } else {
        write_verdict(&judging->report, FORMAT_YAML, false, &judging->to_save);
    }
}

/* A suggestion is a whole command only where that would judge this one action, and show no secret. */
static const char *invocation_for(Judging *judging, const Hearing *hearing)
{
    if (judging->case_count > 1 || judging->cases.files.count > 1 || hearing->proposal->action_count > 1 ||
        hearing->output->viewer.limited)
        return NULL;
    write_position_arguments(&judging->cases, &judging->invocation);
    return text_chars(&judging->invocation);
}

static ExitStatus judge_case(const Hearing *hearing, void *context)
{
    Judging *judging = context;
    Report *report = &judging->report;
    if (judging->case_count++ && judging->svg)
        return reject_second_picture(hearing);
    report_judge(report, hearing->proposal);
    if (report->outcome.verdict == VERDICT_ERROR)
        return reject_fault(hearing, &report->outcome.fault);
    const bool provisional = judging->strict && report_rests_on_default(report);
    if (judging->save_path && report->outcome.verdict == VERDICT_LEGAL)
        prepare_save(judging);
    report_restrict(report, hearing->output->viewer);
    if (report->outcome.verdict == VERDICT_ERROR)
        return reject_fault(hearing, &report->outcome.fault);
    report_suggest(report);
    report->invocation = report->suggestion.kind ? invocation_for(judging, hearing) : NULL;
    if (judging->svg)
        write_verdict_svg(report, hearing->out);
    else
        write_verdict(report, hearing->output->format, hearing->colour, hearing->out);
    return provisional ? EXIT_PROVISIONAL : (ExitStatus)report->outcome.verdict;
}

/* It waits for the end of the input, since the file to be replaced is often the one being read. */
static ExitStatus save(const Judging *judging, ExitStatus status)
{
    Diagnostic error;
    if (judging->case_count > 1) {
        diagnose(&error, "--save keeps one position, but %zu cases were judged", judging->case_count);
        diagnostic_help(&error,
                        "nothing was saved; to play several actions in turn, list them under `actions`");
    } else if (status != EXIT_LEGAL || !judging->to_save.length) {
        fprintf(stderr, "note: nothing was saved, as %s\n",
                status == EXIT_PROVISIONAL ? "a default reading decided the verdict"
                                           : "the verdict is not `legal`");
        return status;
    } else if (save_file(judging->save_path, &judging->to_save, &error)) {
        return status;
    }
    print_diagnostic(&error);
    return EXIT_ERROR;
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Judging *judging = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &judging->cases;
        state->child_inputs[1] = &judging->output;
        return 0;
    case 'i':
        judging->interactive = true;
        return 0;
    case OPTION_STRICT:
        judging->strict = true;
        return 0;
    case OPTION_SVG:
        judging->svg = true;
        return 0;
    case ARGP_KEY_END:
        if (judging->svg)
            refuse_other_format(state, &judging->output);
        return 0;
    case OPTION_SAVE:
        if (!*argument || strcmp(argument, "-") == 0)
            usage_error(state, "--save needs the name of a file; --format yaml prints the position");
        judging->save_path = argument;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {NULL, 0, NULL, 0, "The verdict:", 3},
    {"interactive", 'i', NULL, 0, "Ask each open question in turn; with no action, ask for that too", 0},
    {"strict", OPTION_STRICT, NULL, 0, "Exit with 4 if a default reading decided the verdict", 0},
    {"svg", OPTION_SVG, NULL, 0, "Draw the board afterwards as SVG, marking what changed", 0},
    {"save", OPTION_SAVE, "FILE", 0, "If it is legal, write the whole new position to FILE", 0},
    {0},
};

static const struct argp_child CHILDREN[] = {
    {&CASE_OPTIONS, 0, "The case:", 1},
    {&OUTPUT_OPTIONS, 0, "The output (formats: text, brief, markdown, json, yaml):", 2},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "[FILE...] [ACTION] [KEY=VALUE...]",
    .doc = "Judge each case in each FILE; `-` is standard input. An action typed as words takes the place of "
           "the file's own, and needs no file.\v"
           "Examples:\n"
           "  mentat judge ship by=emperor to=carthag forces=5 --set storm=7\n"
           "  mentat judge game.yaml --choose ecaz.ambassador=trigger\n"
           "  mentat judge -i game.yaml\n"
           "  mentat judge game.yaml finish by=fremen --save game.yaml\n"
           "  mentat judge game.yaml --view public --format markdown\n"
           "  mentat judge --json - < cases.jsonl | jq -r .summary\n"
           "\n"
           "Exit status: 0 legal, 1 illegal, 2 error, 3 pending, 4 decided by a default reading (with "
           "--strict).",
    .children = CHILDREN,
};

/* The command goes to standard error wherever it would spoil the output or show a secret. */
static ExitStatus judge_interactively(Judging *judging)
{
    if (!hold_interview(&judging->cases, judging->output.viewer))
        return EXIT_ERROR;
    const ExitStatus status = hear_cases(&judging->cases, &judging->output, judge_case, judging);
    Text line = {0};
    text_add(&line, "\nTo repeat this:\n  ");
    write_judge_command(&judging->cases, &judging->output, &line);
    text_add(&line, judging->strict ? " --strict\n" : "\n");
    if (judging->output.format == FORMAT_TEXT && !judging->output.viewer.limited && !judging->svg)
        print_text(&line);
    else
        fputs(text_chars(&line), stderr);
    text_free(&line);
    return status;
}

static ExitStatus run(int argc, char **argv)
{
    Judging judging = {.output.formats =
                           FORMAT_BIT(FORMAT_BRIEF) | FORMAT_BIT(FORMAT_MARKDOWN) | FORMAT_BIT(FORMAT_YAML)};
    ExitStatus status = EXIT_ERROR;
    if (argp_parse(&SYNTAX, argc, argv, 0, NULL, &judging) == 0)
        status = judging.interactive ? judge_interactively(&judging)
                                     : hear_cases(&judging.cases, &judging.output, judge_case, &judging);
    if (judging.save_path)
        status = save(&judging, status);
    text_free(&judging.to_save);
    text_free(&judging.invocation);
    report_free(&judging.report);
    case_options_free(&judging.cases);
    return status;
}

const Command judge_command = {"judge", "Judge an action in a position", &SYNTAX, run};
