/* Replacing a file so that it is always either wholly old or wholly new. */
#ifndef MENTAT_CLI_SAVE_H
#define MENTAT_CLI_SAVE_H

#include <stdbool.h>

#include "base/diagnostic.h"

/* Follows symbolic links, and keeps the file's mode. On failure: false, `error` filled, the file untouched.
 */
bool save_file(const char *path, const Text *contents, Diagnostic *error);

#endif
