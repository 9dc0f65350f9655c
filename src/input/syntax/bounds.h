/* The limits on one document, and the refusals that name them. */
#ifndef MENTAT_INPUT_SYNTAX_BOUNDS_H
#define MENTAT_INPUT_SYNTAX_BOUNDS_H

#include "base/diagnostic.h"

enum { MAX_DOCUMENT_BYTES = 1 << 20, MAX_DEPTH = 32, MAX_ANCHORS = 256, MAX_NODES = 100000 };

typedef enum Bound { BOUND_BYTES, BOUND_DEPTH, BOUND_ANCHORS, BOUND_NODES } Bound;

/* Starts a diagnostic, with no place. */
void diagnose_bound(Diagnostic *error, Bound bound);

#endif
