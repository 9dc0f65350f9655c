/* What checking found, as text or as JSON. */
#ifndef MENTAT_CLI_CHECK_FINDINGS_H
#define MENTAT_CLI_CHECK_FINDINGS_H

#include "cli/check/examiner.h"

typedef enum Standing { CASE_PASSED, CASE_FAILED, CASE_SKIPPED, STANDINGS } Standing;

typedef struct Finding {
    Standing standing;
    bool unreadable; /* its one difference is then an error in the input */
    const char *path;
    const Case *proposal; /* may be NULL */
    const Node *document; /* may be NULL */
    Differences differences;
} Finding;

typedef struct Tally {
    size_t cases[STANDINGS];
    const Exercise *coverage; /* NULL unless it was asked for */
} Tally;

/* In text, a case that passed has no line. */
void write_finding(const Finding *finding, bool colour, Text *out);
void write_finding_json(const Finding *finding, Text *out);
void write_tally(const Tally *tally, Text *out);
void write_tally_json(const Tally *tally, Text *out);

#endif
