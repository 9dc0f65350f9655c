/* Judges a case and says how the verdict differs from what it expects. */
#ifndef MENTAT_CLI_CHECK_EXAMINER_H
#define MENTAT_CLI_CHECK_EXAMINER_H

#include "analysis/report.h"
#include "input/expectation.h"
#include "input/reader.h"

/* Each difference is a cause, at the place of the expectation that was not met. */
typedef struct Differences {
    Diagnostic *items;
    size_t count;
} Differences;

/* The rules that verdicts have cited, and the readings under which they consulted each ruling. */
typedef struct Exercise {
    bool cited[RULE_COUNT];
    uint32_t readings[RULING_COUNT]; /* a bit for each of the ruling's readings, in its own order */
} Exercise;

/* Zero is ready for use. Release it with examiner_free(). */
typedef struct Examiner {
    Differences differences;
    Exercise exercise;
    Arena arena; /* holds the differences, and may hold the expectation */
    Report report;
    Case variant; /* the case under another reading */
    Text words;
} Examiner;

/* Forgets the last case, and all that was taken from the arena. */
void examiner_start(Examiner *examiner);
void examiner_add(Examiner *examiner, const Diagnostic *difference);

/* `proposal` is the reader's current case. */
void examine_case(Examiner *examiner, const CaseReader *reader, const Case *proposal,
                  const Expectation *expectation);

/* For a case that could not be read, and expects an error. */
void examine_fault(Examiner *examiner, const Diagnostic *fault, const Expectation *expectation);
void examiner_free(Examiner *examiner);

#endif
