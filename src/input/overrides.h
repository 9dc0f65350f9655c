/* What the command line adds to a case. */
#ifndef MENTAT_INPUT_OVERRIDES_H
#define MENTAT_INPUT_OVERRIDES_H

#include "input/intake.h"
#include "input/reader.h"

/* The facts and the action's words. They change the document, before it is read. */
bool override_document(Intake *in, const Overrides *overrides, Node *root);

/* The choices, readings and seed. They change the case, once it has been read. */
bool override_case(Intake *in, const Overrides *overrides, Case *proposal);

#endif
