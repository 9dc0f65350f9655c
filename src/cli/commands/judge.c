/* mentat judge: the verdict on each case. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cases.h"
#include "cli/command_line.h"
#include "cli/interactive/conversation.h"
#include "cli/print.h"
#include "cli/save.h"
#include "cli/stray_words.h"
#include "output/case_file.h"
#include "output/svg/picture.h"

enum { OPTION_STRICT = 0x300, OPTION_SAVE, OPTION_SVG, OPTION_FULL };

typedef struct Judging {
    CaseOptions cases;
    OutputOptions output;
    bool strict, interactive, svg;
    bool told; /* the verdict is on the screen already */
    Save save;
    Report report;
    size_t case_count;
    Text invocation;
} Judging;

/* A suggestion is a whole command only where that would judge this one action, and show no secret. */
static const char *invocation_for(Judging *judging, const Hearing *hearing)
{
    if (judging->case_count > 1 || judging->cases.files.count > 1 || hearing->proposal->action_count > 1 ||
        hearing->output->viewer.limited || judging->cases.overrides.afterwards.count)
        return NULL;
    write_position_arguments(&judging->cases, &judging->invocation);
    return text_chars(&judging->invocation);
}

static ExitStatus write_judgment(const Hearing *hearing, Judging *judging)
{
    Report *report = &judging->report;
    if (judging->case_count++ && judging->svg)
        return reject_second_picture(hearing);
    if (hearing->output->format == FORMAT_CASE) {
        write_case_yaml(hearing->proposal, hearing->out);
        return EXIT_LEGAL;
    }
    report_judge(report, hearing->proposal);
    if (report->outcome.verdict == VERDICT_ERROR)
        return reject_fault(hearing, &report->outcome.fault);
    const bool provisional = judging->strict && report_rests_on_default(report);
    if (judging->save.path && report->outcome.verdict == VERDICT_LEGAL)
        save_draft(&judging->save, report);
    report_restrict(report, hearing->output->viewer);
    report_suggest(report);
    report->invocation = report->suggestion.kind ? invocation_for(judging, hearing) : NULL;
    if (judging->svg)
        write_verdict_svg(report, hearing->out);
    else if (!judging->told)
        write_verdict(report, hearing->output->format, hearing->colour, hearing->out);
    return provisional ? EXIT_PROVISIONAL : (ExitStatus)report->outcome.verdict;
}

/* The verdict is worded, then the file is saved, and only then is the verdict printed: a closed pipe loses
 * nothing. */
static ExitStatus judge_case(const Hearing *hearing, void *context)
{
    Judging *judging = context;
    Save *save = &judging->save;
    Diagnostic error;
    if (!save->path)
        return write_judgment(hearing, judging);
    if (!save_is_safe(save, hearing->proposal, &error))
        return reject_case(hearing, &error);
    const ExitStatus status = write_judgment(hearing, judging);
    if (status != EXIT_LEGAL || !save->draft.length) {
        fprintf(stderr, "note: nothing was saved, as %s\n",
                status == EXIT_PROVISIONAL ? "a default reading decided the verdict"
                                           : "the verdict is not `legal`");
    } else if (!save_commit(save, hearing->proposal, &error)) {
        text_cut(hearing->out, 0);
        return reject_case(hearing, &error);
    } else {
        save_caution(save, hearing->proposal, hearing->output->viewer);
        if (judging->cases.house_file && judging->cases.house_file != getenv("MENTAT_RULINGS"))
            fputs("note: --rulings is not saved; give it again with this game, or set MENTAT_RULINGS\n",
                  stderr);
    }
    save_unlock(save);
    return status;
}

static ExitStatus judge_cases(Judging *judging)
{
    Diagnostic error;
    if (judging->save.path &&
        (!check_files(&judging->cases, &error) || !save_begin(&judging->save, &judging->cases, &error)))
        return reject_call(&judging->output, &error);
    return hear_cases(&judging->cases, &judging->output, judge_case, judging);
}

static error_t parse(int key, char *argument, struct argp_state *state)
{
    Judging *judging = state->input;
    switch (key) {
    case 'i':
        judging->interactive = true;
        return 0;
    case OPTION_STRICT:
        judging->strict = true;
        return 0;
    case OPTION_FULL:
        judging->report.full = true;
        return 0;
    case OPTION_SVG:
        judging->svg = true;
        return 0;
    case ARGP_KEY_END:
        if (judging->output.format == FORMAT_CASE && (judging->output.viewer.limited || judging->save.path))
            usage_error(
                state,
                "--format case prints the whole case and judges nothing, so it takes no --view or --save");
        if (judging->svg)
            refuse_other_format(state, &judging->output);
        return 0;
    case OPTION_SAVE:
        if (!*argument || strcmp(argument, "-") == 0)
            usage_error(state, "--save needs the name of a file; --format yaml prints the position");
        if (judging->save.path && strcmp(judging->save.path, argument) != 0)
            usage_error(state, "--save is given twice, with different files");
        judging->save.path = argument;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option FLAGS[] = {
    {NULL, 0, NULL, 0, "The verdict:", 3},
    {"interactive", 'i', NULL, 0,
     "Converse: say the case, answer its questions, change it and ask about rules", 0},
    {"full", OPTION_FULL, NULL, 0, "Print every step, change, assumption, ruling and source", 0},
    {"strict", OPTION_STRICT, NULL, 0, "Exit with 4 if a default reading decided the verdict", 0},
    {"svg", OPTION_SVG, NULL, 0, "Draw the board afterwards as SVG, marking what changed", 0},
    {"save", OPTION_SAVE, "FILE", 0,
     "If it is legal, write the whole new position to FILE; any other position there is kept as FILE~", 0},
    {0},
};

static const struct argp SYNTAX = {
    .options = FLAGS,
    .parser = parse,
    .args_doc = "[FILE...] SENTENCE\n[FILE...] [ACTION] [KEY=VALUE...]",
    .doc = "Judge each case in each FILE; `-` is standard input. An action in a sentence or in words takes "
           "the place of "
           "the file's own, and needs no file.\v"
           "Examples:\n"
           "  mentat judge \"Emperor ships 5 to Carthag, storm is in 11\"\n"
           "  mentat judge ship by=emperor to=carthag forces=5 --set storm=7\n"
           "  mentat judge game.yaml --choose ecaz.ambassador=trigger\n"
           "  mentat judge -i game.yaml\n"
           "  mentat judge game.yaml finish by=fremen --save game.yaml\n"
           "  mentat judge game.yaml --view public --format markdown\n"
           "  mentat judge --json - < cases.jsonl | jq -r .summary\n"
           "\n"
           "Exit status: 0 legal, 1 illegal, 2 error, 3 pending, 4 decided by a default reading (with "
           "--strict).",
    .children = CASE_AND_OUTPUT,
};

/* Nobody should answer every question only to be refused. No lock is held while they think. */
static bool check_before_talking(const Judging *judging, Diagnostic *error)
{
    CaseOptions cases = judging->cases;
    Save trial = {.path = judging->save.path};
    const bool streamed = cases.files.count && strcmp(cases.files.items[0], "-") == 0;
    const bool sound =
        check_files(&cases, error) &&
        (!trial.path || streamed || (save_begin(&trial, &cases, error) && save_is_safe(&trial, NULL, error)));
    save_free(&trial);
    return sound;
}

static bool outputs_are_one(void)
{
    struct stat out, err;
    return fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &err) == 0 && is_same_file(&out, &err);
}

/* The command goes to standard error wherever it would spoil the output or show a secret. */
static ExitStatus judge_interactively(Judging *judging)
{
    Diagnostic error;
    if (!check_before_talking(judging, &error))
        return reject_call(&judging->output, &error);
    const Parting parting = hold_conversation(&judging->cases, judging->output.viewer, judging->report.full);
    if (parting == PARTING_FAILED)
        return EXIT_ERROR;
    judging->told = parting == PARTING_JUDGED && judging->output.format == FORMAT_TEXT && outputs_are_one();
    const ExitStatus status = judge_cases(judging);
    if (parting == PARTING_UNJUDGED)
        return status;
    if (judging->save.path && status == EXIT_LEGAL)
        fputs("note: the position after that verdict was saved\n", stderr);
    Text line = {0};
    text_add(&line, "\nTo repeat this:\n  ");
    write_judge_command(&judging->cases, &judging->output, &line);
    text_add(&line, judging->report.full ? " --full" : "");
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
    Judging judging = {0};
    parse_call(&SYNTAX, argc, argv, 0, (void *[]){&judging, &judging.cases, &judging.output});
    const ExitStatus status = judging.interactive ? judge_interactively(&judging) : judge_cases(&judging);
    save_free(&judging.save);
    text_free(&judging.invocation);
    report_free(&judging.report);
    case_options_free(&judging.cases);
    return status;
}

const Command judge_command = {"judge", "Judge an action in a position", &SYNTAX, run,
                               FORMAT_BIT(FORMAT_BRIEF) | FORMAT_BIT(FORMAT_MARKDOWN) |
                                   FORMAT_BIT(FORMAT_YAML) | FORMAT_BIT(FORMAT_CASE)};
