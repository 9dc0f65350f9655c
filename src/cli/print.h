/* Writing to standard output, and refusing a wrong call. */
#ifndef MENTAT_CLI_PRINT_H
#define MENTAT_CLI_PRINT_H

#include <argp.h>
#include <stdbool.h>

#include "base/diagnostic.h"
#include "model/vocabulary.h"

/* Writes and flushes the text, and frees it. If that fails the program ends with status 2: quietly, where
 * it is only that the reader has gone. */
void print_text(Text *text);
void print_and_keep(const Text *text);

/* Checks in the same way all that was printed by other means. main() has it run at exit. */
void finish_printing(void);
bool stdout_wants_colour(void);

/* As argp_parse(), but it returns only if it succeeds. `inputs` has the parser's own, then each child's. */
void parse_call(const struct argp *syntax, int argc, char **argv, unsigned flags, void *const *inputs);

/* Prints the error with a pointer to the command's --help unless it has help of its own, and exits with 2. */
_Noreturn void refuse_call(const struct argp_state *state, Diagnostic *error);
_Noreturn void usage_error(const struct argp_state *state, const char *format, ...) PRINTF_LIKE(2, 3);

/* The index of `word` among `count` names; otherwise a usage error that suggests one. */
size_t name_argument(const struct argp_state *state, const char *noun, const char *word,
                     const char *const *names, size_t count);

/* The same for an id, in any of its spellings. */
Id id_argument(const struct argp_state *state, Vocabulary vocabulary, const char *word);

/* A number from 1 to `highest`, for the option named `what`; otherwise a usage error. */
size_t count_argument(const struct argp_state *state, const char *what, const char *word, size_t highest);

#endif
