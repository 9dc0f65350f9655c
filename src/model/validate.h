/* Refuses a position that cannot be judged. One that is merely out of reach is for analysis/warnings.h. */
#ifndef MENTAT_MODEL_VALIDATE_H
#define MENTAT_MODEL_VALIDATE_H

#include "base/diagnostic.h"
#include "model/case.h"

/* On failure: false, `culprit` set to the member at fault, and `error` filled but for its place. */
bool validate_position(const Position *position, const void **culprit, Diagnostic *error);

/* The position, and that whoever acts is playing. The case has been completed. */
bool validate_case(const Case *proposal, const void **culprit, Diagnostic *error);

#endif
