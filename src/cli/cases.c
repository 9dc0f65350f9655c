#include "cli/cases.h"

#include <string.h>

#include "cli/print.h"
#include "cli/stray_words.h"
#include "output/diagnostic.h"

const struct argp_child CASE_AND_OUTPUT[] = {
    {&CASE_OPTIONS, 0, "The case:", 1},
    {&OUTPUT_OPTIONS, 0, "The output:", 2},
    {0},
};

/* For the next answer: asking for it anew makes malloc tidy up all the small blocks of the last. */
enum { MOST_ROOM_KEPT = 64 * 1024 };

typedef struct Sitting {
    Hearing hearing;
    CaseHandler handle;
    void *context;
    bool printed; /* something has been, so the next needs a separator */
} Sitting;

/* The highest counts, and an error outranks them all. */
static ExitStatus worse_status(ExitStatus a, ExitStatus b)
{
    if (a == EXIT_ERROR || b == EXIT_ERROR)
        return EXIT_ERROR;
    return a > b ? a : b;
}

ExitStatus reject_case(const Hearing *hearing, const Diagnostic *error)
{
    const OutputOptions *output = hearing->output;
    Diagnostic shown = *error;
    if (output->viewer.limited && hearing->reader)
        restrict_error(&shown);
    if (output->format != FORMAT_JSON || output->viewer.limited)
        print_diagnostic(&shown);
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
        print_and_keep(hearing->out);
        sitting->printed = true;
    }
    if (hearing->out->capacity > MOST_ROOM_KEPT)
        text_free(hearing->out);
    return status;
}

static CaseReader *open_cases(const char *path, const CaseOptions *options, Diagnostic *error)
{
    const Text *contents = options->contents;
    if (!path || !contents)
        return case_reader_open(path, &options->overrides, error);
    return case_reader_of_bytes(strcmp(path, "-") == 0 ? "<stdin>" : path, text_chars(contents),
                                contents->length, &options->overrides);
}

static ExitStatus hear_file(Sitting *sitting, const char *path, const CaseOptions *options)
{
    Diagnostic error;
    CaseReader *reader = open_cases(path, options, &error);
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

static bool prepare(CaseOptions *options, Diagnostic *error)
{
    if (!options->arguments.count && !options->files.count && !options->overrides.sets.count &&
        !options->overrides.sentences.count && !options->overrides.afterwards.count) {
        diagnose(error, "no case was given");
        diagnostic_help(error, "name a file, or `-` to read standard input, or say what happens, as in "
                               "`Emperor ships 5 to Carthag`");
        return false;
    }
    const char *spice = options->doubtful_spice;
    if (spice) {
        diagnose(error, "`%.60s` could be what the side spends or what it has", spice);
        diagnostic_help(error, "write `plans.%.60s` or `factions.%.60s`", spice, spice);
        return false;
    }
    if (!check_files(options, error))
        return false;
    return !options->house_file || read_house_rulings(options->house_file, &options->overrides.house, error);
}

ExitStatus hear_cases(CaseOptions *options, const OutputOptions *output, CaseHandler handle, void *context)
{
    Diagnostic error;
    if (!prepare(options, &error))
        return reject_call(output, &error);
    Text out = {0};
    Sitting sitting = {
        {.output = output, .colour = stdout_wants_colour(), .out = &out}, handle, context, false};
    ExitStatus status = EXIT_LEGAL;
    if (!options->files.count)
        status = hear_file(&sitting, NULL, options);
    for (size_t i = 0; i < options->files.count; i++)
        status = worse_status(status, hear_file(&sitting, options->files.items[i], options));
    text_free(&out);
    return status;
}

ExitStatus reject_call(const OutputOptions *output, const Diagnostic *error)
{
    Text out = {0};
    reject_case(&(Hearing){.output = output, .out = &out}, error);
    print_text(&out);
    return EXIT_ERROR;
}

ExitStatus reject_second_picture(const Hearing *hearing)
{
    Diagnostic error;
    diagnose(&error, "--svg draws one position, and this is another");
    diagnostic_help(&error, "only the first was drawn; give each case a file of its own");
    case_reader_locate(hearing->reader, NULL, &error);
    return reject_case(hearing, &error);
}
