/* The game that `new` and `game start` set up. SET_UP_OPTIONS is a child for their argp, with this as input.
 */
#ifndef MENTAT_CLI_SET_UP_OPTIONS_H
#define MENTAT_CLI_SET_UP_OPTIONS_H

#include "cli/case_options.h"

/* Set `cases`, and leave the rest zero. */
typedef struct SetUpOptions {
    CaseOptions *cases;
    List factions, modules; /* the factions in the order of their seats */
    Lineup lineup;
    const char *intrigue;
} SetUpOptions;

extern const struct argp SET_UP_OPTIONS;

void add_faction(const struct argp_state *state, SetUpOptions *request, Faction faction);

/* Makes of `cases` one seeded case whose action is `set-up`, as if it had been typed. */
void finish_set_up_options(const struct argp_state *state, SetUpOptions *request);

/* Unless --seed was given. */
void seed_at_random(const struct argp_state *state, Overrides *overrides);

#endif
