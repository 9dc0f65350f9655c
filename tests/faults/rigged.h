/* Running the program under the rig that `make test` builds. Without the rig, these skip the test. */
#ifndef MENTAT_TESTS_FAULTS_RIGGED_H
#define MENTAT_TESTS_FAULTS_RIGGED_H

#include "support/run.h"

typedef struct Measured {
    Run run;
    long allocations, peak_kib;
} Measured;

void need_rig(void);

/* As run_shell(), where `mentat` in the line is the program under the rig. */
Measured run_measured(const char *input, const char *line);

/* The same, with the program's allocation number `doomed` failing. */
Run run_starved(const char *input, const char *line, long doomed);

#endif
