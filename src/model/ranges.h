/* Whether each number of a position lies in the range that the format gives it. */
#ifndef MENTAT_MODEL_RANGES_H
#define MENTAT_MODEL_RANGES_H

#include "base/diagnostic.h"
#include "model/position.h"

/*
 * For a position that was worked out from `before`, which is in range, rather than read. On failure: false,
 * `error` filled.
 */
bool check_ranges(const Position *position, const Position *before, Diagnostic *error);

#endif
