/* What the fuzz targets share, and libFuzzer's entry points. */
#ifndef MENTAT_TESTS_FUZZ_FUZZ_H
#define MENTAT_TESTS_FUZZ_FUZZ_H

#include "analysis/view.h"
#include "input/reader.h"

/* Judges each case, writes it in every format, aborts if an output is malformed, and closes the reader. */
void judge_and_inspect(CaseReader *reader, Viewer viewer);

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
/* NOLINTEND(readability-identifier-naming) */

#endif
