/* What --svg refuses, in any command that has it. */
#ifndef MENTAT_CLI_PICTURE_H
#define MENTAT_CLI_PICTURE_H

#include "cli/cases.h"

/* A usage error, if --json or --format was given too. */
void refuse_other_format(const struct argp_state *state, const OutputOptions *output);
ExitStatus reject_second_picture(const Hearing *hearing);

#endif
