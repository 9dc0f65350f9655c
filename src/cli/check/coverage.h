/* The rules and readings that no passing case puts to the test. */
#ifndef MENTAT_CLI_CHECK_COVERAGE_H
#define MENTAT_CLI_CHECK_COVERAGE_H

#include "cli/check/examiner.h"
#include "output/markup/json.h"

void coverage_add(Exercise *all, const Exercise *more);
void write_coverage(const Exercise *all, Text *out);

/* As members of the object. */
void put_json_coverage(const Exercise *all, json_t *parent);

#endif
