/* A position as a file to keep, with what its owner wrote beside the facts. */
#ifndef MENTAT_OUTPUT_CASE_FILE_H
#define MENTAT_OUTPUT_CASE_FILE_H

#include "model/case.h"

/* Each appends `position`, and of `papers` all but its position, actions and readings. */
void write_case_file_yaml(const Case *papers, const Position *position, Text *out);
void write_case_file_json(const Case *papers, const Position *position, Text *out);

/* The whole case, with its actions and the readings that it was given. */
void write_case_yaml(const Case *proposal, Text *out);

#endif
