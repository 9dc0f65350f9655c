/* Running `mentat game` on one file in the test's scratch folder. */
#ifndef MENTAT_TESTS_GAME_GAMES_H
#define MENTAT_TESTS_GAME_GAMES_H

#include "support/run.h"

#define GAME(...) run_game((const char *const[]){__VA_ARGS__, NULL})

const char *game_path(void);

/* The first word is the command. One that does not succeed must leave the file as it was. */
Run run_game(const char *const *words);
void start_from(const char *position);
void assert_refused(Run run, const char *part);

json_t *status_json(const char *viewer);
const char *waiting_keys(const char *viewer);

/* The whole position, as JSON. */
const char *shown(void);

/* Empty if there is none. */
const char *post_to(const Run *run, const char *reader);

#endif
