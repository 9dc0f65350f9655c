/* For a ruling, a case whose outcome differs under its readings. */
#ifndef MENTAT_CLI_RULING_EXAMPLE_H
#define MENTAT_CLI_RULING_EXAMPLE_H

#include "catalogue/ids.h"

/* One case as YAML text, never to be freed; NULL if there is none for this ruling. */
const char *ruling_example(Ruling ruling);

#endif
