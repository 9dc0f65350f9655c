/*
 * A file that is read and then replaced under one lock. Whatever happens to the process or the disk, it is
 * either wholly old or wholly new. Each function that can fail returns 0, or the errno of what failed.
 */
#ifndef MENTAT_BASE_LOCKED_FILE_H
#define MENTAT_BASE_LOCKED_FILE_H

#include <stdbool.h>
#include <sys/stat.h>

#include "base/text.h"

/* Zero is closed. */
typedef struct LockedFile {
    Text path; /* with symbolic links followed */
    bool exists;
    int descriptor;     /* where it exists: holds the lock, and is open for reading */
    struct stat status; /* where it exists */
} LockedFile;

/*
 * Waits for whoever holds the file. One that is missing is no failure, and one that is not a regular file is
 * EINVAL. Call locked_file_close() in any event.
 */
int locked_file_open(LockedFile *file, const char *path);

/*
 * Replaces the file, which keeps its owner and group, or makes it. The contents are on the disk when this
 * returns, and the lock is spent. EEXIST if a missing file has been made by another since it was opened.
 */
int locked_file_write(const LockedFile *file, const Text *contents, mode_t mode);

/* Writes `contents` as a new file with this one's owner, group and mode. EEXIST if `path` is taken. */
int locked_file_write_beside(const LockedFile *file, const char *path, const Text *contents);

void locked_file_close(LockedFile *file);

/* Appends all that is left to read. EFBIG once `contents` is longer than `limit`. */
int read_to_end(int descriptor, size_t limit, Text *contents);

bool is_same_file(const struct stat *a, const struct stat *b);

#endif
