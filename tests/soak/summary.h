/* The figures of a soak. */
#ifndef MENTAT_TESTS_SOAK_SUMMARY_H
#define MENTAT_TESTS_SOAK_SUMMARY_H

#include "selfplay/selfplay.h"

void tally_add(Tally *total, const Tally *more);
void print_summary(const Tally *tally, const Sampling *sampling, bool verbose);

#endif
