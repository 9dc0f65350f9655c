/* Whether a position or a result holds an expected fact. `expected` and `actual` are two such records. */
#ifndef MENTAT_CLI_CHECK_FACTS_H
#define MENTAT_CLI_CHECK_FACTS_H

#include "input/expectation.h"

bool fact_holds(const ExpectedFact *fact, const void *expected, const void *actual);

/* Appends ".factions.emperor.spice: expected 3, got 5". */
void word_unmet_fact(const ExpectedFact *fact, const void *expected, const void *actual, Text *out);

#endif
