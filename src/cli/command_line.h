/* Writing out a call of `mentat judge`, quoted for a shell. Each appends to `out`. */
#ifndef MENTAT_CLI_COMMAND_LINE_H
#define MENTAT_CLI_COMMAND_LINE_H

#include "cli/case_options.h"
#include "cli/output_options.h"

/* `mentat judge`, the files, facts and rulings: all but the action and its choices. */
void write_position_arguments(const CaseOptions *options, Text *out);
void write_judge_command(const CaseOptions *options, const OutputOptions *output, Text *out);

#endif
