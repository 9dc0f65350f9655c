/* The cases of positions/ that are compiled in: one for each ruling, and one for each topic. */
#ifndef MENTAT_CLI_RULING_EXAMPLE_H
#define MENTAT_CLI_RULING_EXAMPLE_H

#include "catalogue/ids.h"

typedef struct Example {
    const char *name;
    const char *text; /* one case as YAML, without its `expect` */
} Example;

/* Named after their files in positions/examples; ends with a NULL name. */
extern const Example TOPIC_EXAMPLES[];

/* A case whose outcome differs under the ruling's readings, never to be freed; NULL if there is none. */
const char *ruling_example(Ruling ruling);

#endif
