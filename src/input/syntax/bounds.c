#include "input/syntax/bounds.h"

void diagnose_bound(Diagnostic *error, Bound bound)
{
    switch (bound) {
    case BOUND_BYTES:
        diagnose(error, "this case is larger than the limit of %d MiB", MAX_DOCUMENT_BYTES >> 20);
        diagnostic_help(error, "if it is several cases, put a line of `---` between them");
        break;
    case BOUND_DEPTH:
        diagnose(error, "lists and maps are nested deeper than the limit of %d", MAX_DEPTH);
        break;
    case BOUND_ANCHORS:
        diagnose(error, "this case has more anchors than the limit of %d", MAX_ANCHORS);
        break;
    case BOUND_NODES:
        diagnose(error, "this case has more than the limit of %d,%03d keys and values, once aliases expand",
                 MAX_NODES / 1000, MAX_NODES % 1000);
        break;
    }
}
