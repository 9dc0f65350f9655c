/* What --save would destroy: whether a file may be replaced, and keeping it where it is. */
#ifndef MENTAT_CLI_SAVE_TARGET_H
#define MENTAT_CLI_SAVE_TARGET_H

#include "base/diagnostic.h"
#include "base/locked_file.h"

typedef enum Holding {
    HOLDS_POSITION,
    HOLDS_PROPOSAL, /* a position with one action, or with `expect` */
    HOLDS_RULINGS,
    HOLDS_ACTIONS,
    HOLDS_CASES,
    HOLDS_GAME,
    HOLDS_OTHER,
} Holding;

Holding holding_of(const Text *contents);

/* Writes `contents` to `PATH~`. An earlier file of that name moves to `PATH.~N~`. Returns 0 or an errno. */
int keep_backup(const LockedFile *file, const char *path, const Text *contents);

#endif
