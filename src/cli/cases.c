#include "cli/cases.h"

#include <string.h>
#include <unistd.h>

#include "cli/print.h"
#include "input/suggest.h"
#include "output/diagnostic.h"

typedef struct Sitting {
    Hearing hearing;
    CaseHandler handle;
    void *context;
    bool printed; /* something has been, so the next needs a separator */
} Sitting;

ExitStatus worse_status(ExitStatus a, ExitStatus b)
{
    if (a == EXIT_ERROR || b == EXIT_ERROR)
        return EXIT_ERROR;
    return a > b ? a : b;
}

ExitStatus reject_case(const Hearing *hearing, const Diagnostic *error)
{
    const OutputOptions *output = hearing->output;
    if (output->format != FORMAT_JSON || output->viewer.limited)
        print_diagnostic(error);
    if (output->format == FORMAT_JSON) {
        Report report = {0};
        report_error(&report, hearing->proposal, error);
        report_restrict(&report, output->viewer);
        write_verdict(&report, FORMAT_JSON, false, hearing->out);
        report_free(&report);
    }
    return EXIT_ERROR;
}

ExitStatus reject_fault(const Hearing *hearing, const Fault *fault)
{
    Diagnostic error;
    diagnose_fault(fault, &error);
    case_reader_locate(hearing->reader, fault->culprit, &error);
    return reject_case(hearing, &error);
}

/* `error` is NULL if the case in hand was read well. */
static ExitStatus hear(Sitting *sitting, const Diagnostic *error)
{
    const Hearing *hearing = &sitting->hearing;
    text_cut(hearing->out, 0);
    if (sitting->printed)
        text_add(hearing->out, verdict_separator(hearing->output->format));
    const size_t start = hearing->out->length;
    const ExitStatus status =
        error ? reject_case(hearing, error) : sitting->handle(hearing, sitting->context);
    if (hearing->out->length > start) {
        print_text(hearing->out);
        sitting->printed = true;
    }
    return status;
}

static ExitStatus hear_file(Sitting *sitting, const char *path, const Overrides *overrides)
{
    Diagnostic error;
    CaseReader *reader = case_reader_open(path, overrides, &error);
    sitting->hearing.proposal = NULL;
    sitting->hearing.reader = reader;
    if (!reader)
        return hear(sitting, &error);
    ExitStatus status = EXIT_LEGAL;
    for (ReadResult read; (read = case_reader_next(reader, &sitting->hearing.proposal, &error)) != READ_END;)
        status = worse_status(status, hear(sitting, read == READ_FAULT ? &error : NULL));
    case_reader_close(reader);
    return status;
}

static void help_with_fields(ActionKind kind, Diagnostic *error)
{
    const ActionKindInfo *info = action_kind_info(kind);
    const char *id = id_text(VOCABULARY_ACTION_KIND, kind);
    Text keys = {0};
    for (int i = 0; i < info->fields_count; i++)
        add_alternative(&keys, term_field(info->fields[i])->key, (size_t)i, (size_t)info->fields_count);
    diagnostic_help(error, "write KEY=VALUE, where `%s` takes %s; see `mentat example %s`", id,
                    text_chars(&keys), id);
    text_free(&keys);
}

/* Whether it was more likely meant as part of a sentence, as in `revive emperor 4`, than as a file's name. */
static bool is_stray(const char *word)
{
    return strcmp(word, "-") != 0 && !strpbrk(word, "./") && access(word, F_OK) != 0;
}

static bool check_action_words(ActionKind kind, Words files, Diagnostic *error)
{
    for (size_t i = 0; i < files.count; i++) {
        if (!is_stray(files.items[i]))
            continue;
        diagnose(error, "`%.80s` is not a file, and has no key", files.items[i]);
        help_with_fields(kind, error);
        return false;
    }
    return true;
}

/* Beside any other file, a missing one is reported in its turn and does not stop the rest. */
static bool check_some_file(Words files, Diagnostic *error)
{
    for (size_t i = 0; i < files.count; i++)
        if (!is_stray(files.items[i]))
            return true;
    diagnose(error, "`%.80s` is neither a file nor an action", files.items[0]);
    if (!suggest_id(VOCABULARY_ACTION_KIND, files.items[0], error))
        diagnostic_help(error,
                        "`mentat list actions` names the actions, and `mentat rule WORDS` finds a rule");
    return false;
}

static bool check_words(const CaseOptions *options, Diagnostic *error)
{
    const Words action = options->overrides.action, files = options->files;
    const ActionKind kind = action.count ? vocabulary_find(VOCABULARY_ACTION_KIND, action.items[0]) : 0;
    return kind ? check_action_words(kind, files, error) : !files.count || check_some_file(files, error);
}

static bool prepare(CaseOptions *options, Diagnostic *error)
{
    if (!options->arguments.count && !options->files.count && !options->overrides.sets.count) {
        diagnose(error, "no case was given");
        diagnostic_help(error, "name a file, or `-` to read standard input, or type an action such as "
                               "`ship by=emperor to=carthag forces=5`");
        return false;
    }
    const char *spice = options->doubtful_spice;
    if (spice) {
        diagnose(error, "`%.60s` could be what the side spends or what it has", spice);
        diagnostic_help(error, "write `plans.%.60s` or `factions.%.60s`", spice, spice);
        return false;
    }
    if (!check_words(options, error))
        return false;
    return !options->house_file || read_house_rulings(options->house_file, &options->overrides.house, error);
}

ExitStatus hear_cases(CaseOptions *options, const OutputOptions *output, CaseHandler handle, void *context)
{
    Text out = {0};
    Sitting sitting = {
        {.output = output, .colour = stdout_wants_colour(), .out = &out}, handle, context, false};
    ExitStatus status = EXIT_LEGAL;
    Diagnostic error;
    if (!prepare(options, &error))
        status = hear(&sitting, &error);
    else if (!options->files.count)
        status = hear_file(&sitting, NULL, &options->overrides);
    else
        for (size_t i = 0; i < options->files.count; i++)
            status = worse_status(status, hear_file(&sitting, options->files.items[i], &options->overrides));
    text_free(&out);
    return status;
}
