/* The loop over the cases that a command was given. */
#ifndef MENTAT_CLI_CASES_H
#define MENTAT_CLI_CASES_H

#include "cli/case_options.h"
#include "cli/command.h"
#include "cli/output_options.h"

/* The children of a command that has a CaseOptions and then an OutputOptions for their inputs. */
extern const struct argp_child CASE_AND_OUTPUT[];

/* The case in hand, borrowed until its handler returns. */
typedef struct Hearing {
    const Case *proposal;
    const CaseReader *reader;
    const OutputOptions *output;
    bool colour;
    Text *out; /* the handler appends to it; it is printed and flushed before the next case is awaited */
} Hearing;

typedef ExitStatus (*CaseHandler)(const Hearing *hearing, void *context);

/*
 * Reads the house rulings, then hands over each case of each file, or the one case that the command line
 * makes. What cannot be read is reported here, and the rest goes on. Returns the worst of the statuses.
 */
ExitStatus hear_cases(CaseOptions *options, const OutputOptions *output, CaseHandler handle, void *context);

/* Report an error in the case: as an `error` verdict if the output is JSON, otherwise on standard error. */
ExitStatus reject_case(const Hearing *hearing, const Diagnostic *error);
ExitStatus reject_fault(const Hearing *hearing, const Fault *fault);

/* The same, and printed, for an error that comes before any case. */
ExitStatus reject_call(const OutputOptions *output, const Diagnostic *error);

/* --svg draws one position. */
ExitStatus reject_second_picture(const Hearing *hearing);

#endif
