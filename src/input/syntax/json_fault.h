/* Puts jansson's errors in plain words. */
#ifndef MENTAT_INPUT_SYNTAX_JSON_FAULT_H
#define MENTAT_INPUT_SYNTAX_JSON_FAULT_H

#include <jansson.h>

#include "input/syntax/source.h"

void json_fault(const NodeSource *source, const json_error_t *problem, Diagnostic *error);

#endif
