#include "cli/picture.h"

#include "cli/print.h"

void refuse_other_format(const struct argp_state *state, const OutputOptions *output)
{
    if (output->format != FORMAT_TEXT)
        usage_error(state, "--svg is a format of its own: leave out --json and --format");
}

ExitStatus reject_second_picture(const Hearing *hearing)
{
    Diagnostic error;
    diagnose(&error, "--svg draws one position, and this is another");
    diagnostic_help(&error, "only the first was drawn; give each case a file of its own");
    case_reader_locate(hearing->reader, NULL, &error);
    return reject_case(hearing, &error);
}
