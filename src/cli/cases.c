#include "cli/cases.h"

#include "cli/print.h"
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

static bool prepare(CaseOptions *options, Diagnostic *error)
{
    if (!options->arguments.count && !options->files.count && !options->overrides.sets.count) {
        diagnose(error, "no case was given");
        diagnostic_help(error, "name a file, or `-` to read standard input, or type an action such as "
                               "`ship by=emperor to=carthag forces=5`");
        return false;
    }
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
