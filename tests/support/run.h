/* Running the program that $MENTAT names, as a user would. Any trouble in doing so fails the test. */
#ifndef MENTAT_TESTS_SUPPORT_RUN_H
#define MENTAT_TESTS_SUPPORT_RUN_H

#include <criterion/criterion.h>
#include <jansson.h>
#include <string.h>

/* All that these functions return lasts until the test's process ends, and is released then. */
typedef struct Run {
    const char *out, *err;
    int status; /* 128 and the signal's number, if one ended it */
} Run;

/* `input` is its standard input, or NULL for none. MENTAT_RULINGS is taken from the test's environment. */
#define MENTAT(input, ...) run_mentat(input, (const char *const[]){__VA_ARGS__, NULL})
Run run_mentat(const char *input, const char *const *arguments);

/* Runs a line of `sh` in the test's scratch folder, where "$MENTAT" is the program. */
Run run_shell(const char *input, const char *line);

/* The JSON on one line of the output, counted from 0. */
json_t *run_json(const Run *run, size_t line);

/* The value at a path such as `steps.0.text`; NULL if there is none. The second gives it as compact JSON. */
json_t *json_at(json_t *root, const char *path);
const char *json_text_at(json_t *root, const char *path);

/* The path of a file in a folder of the test's own; the second also writes it. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *contents);
const char *file_contents(const char *path);

#define assert_has(text, part) cr_assert(strstr(text, part), "no `%s` in:\n%s", part, text)
#define assert_lacks(text, part) cr_assert(!strstr(text, part), "`%s` in:\n%s", part, text)
#define assert_json(root, path, expected) cr_assert_str_eq(json_text_at(root, path), expected)
#define assert_status(run, expected) \
    cr_assert_eq((run).status, expected, "exit status %d:\n%s%s", (run).status, (run).out, (run).err)

#endif
