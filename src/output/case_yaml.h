/* A whole case as YAML that reads back the same: its position, the readings that it was given, and its
 * actions. */
#ifndef MENTAT_OUTPUT_CASE_YAML_H
#define MENTAT_OUTPUT_CASE_YAML_H

#include "model/case.h"

void write_case_yaml(const Case *proposal, Text *out);

#endif
