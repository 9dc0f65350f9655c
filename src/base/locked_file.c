#include "base/locked_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { MOST_LINKS = 40, CHUNK_BYTES = 16384 };

bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

int read_to_end(int descriptor, size_t limit, Text *contents)
{
    char chunk[CHUNK_BYTES];
    while (contents->length <= limit) {
        const ssize_t length = read(descriptor, chunk, sizeof chunk);
        if (length == 0)
            return 0;
        if (length > 0)
            text_add_bytes(contents, chunk, (size_t)length);
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), it also follows a link to a file that is yet to be made. */
static int follow_links(Text *path)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(text_chars(path), target, sizeof target);
        if (length <= 0)
            return 0;
        text_cut(path, target[0] == '/' ? 0 : folder_length(text_chars(path)));
        text_add_bytes(path, target, (size_t)length);
    }
    return ELOOP;
}

static void let_go(LockedFile *file)
{
    if (file->exists)
        close(file->descriptor);
    file->exists = false;
}

/* A lock of fcntl() would be lost as soon as the process closed any other descriptor of the file. */
static int lock(LockedFile *file)
{
    file->descriptor = open(text_chars(&file->path), O_RDWR | O_CLOEXEC);
    file->exists = file->descriptor >= 0;
    if (!file->exists)
        return errno == ENOENT ? 0 : errno;
    while (flock(file->descriptor, LOCK_EX) != 0)
        if (errno != EINTR)
            return errno;
    return fstat(file->descriptor, &file->status) == 0 ? 0 : errno;
}

int locked_file_open(LockedFile *file, const char *path)
{
    text_add(&file->path, path);
    int failure = follow_links(&file->path);
    /* Whoever held the lock may have put another file in this one's place. */
    while (!failure) {
        struct stat named;
        const bool found = stat(path, &named) == 0;
        if (found && file->exists && is_same_file(&named, &file->status))
            return 0;
        if (found && !S_ISREG(named.st_mode))
            return EINVAL;
        let_go(file);
        failure = lock(file);
        if (!file->exists)
            break;
    }
    return failure;
}

void locked_file_close(LockedFile *file)
{
    let_go(file);
    text_free(&file->path);
}

/* Only root may give a file away; anyone else keeps at least its group, where they belong to it. */
static bool take_on_owner(int descriptor, const struct stat *old)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old->st_gid) == 0 || errno == EPERM || errno == EINVAL;
}

static bool write_all(int descriptor, const Text *contents)
{
    for (size_t done = 0; done < contents->length;) {
        const ssize_t written = write(descriptor, contents->bytes + done, contents->length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return fsync(descriptor) == 0;
}

/* link() never replaces a file. Where the file system has no links, looking first has to do. */
static int take_new_name(const char *draft, const char *path)
{
    if (link(draft, path) == 0) {
        unlink(draft);
        return 0;
    }
    struct stat taken;
    if (errno == EEXIST || lstat(path, &taken) == 0)
        return EEXIST;
    return rename(draft, path) == 0 ? 0 : errno;
}

/* The file has changed by now, so a folder that cannot be synchronised is no failure. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(*folder ? folder : ".", O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static int write_draft(int descriptor, const LockedFile *like, const Text *contents, mode_t mode)
{
    const bool written = (!like->exists || take_on_owner(descriptor, &like->status)) &&
                         fchmod(descriptor, mode) == 0 && write_all(descriptor, contents);
    const int failure = written ? 0 : errno;
    return close(descriptor) != 0 && !failure ? errno : failure;
}

static int put(const LockedFile *like, const char *path, bool replacing, const Text *contents, mode_t mode)
{
    Text draft = {0};
    text_format(&draft, "%.*s.mentat-XXXXXX", (int)folder_length(path), path);
    const int descriptor = mkstemp(draft.bytes);
    int failure = descriptor < 0 ? errno : write_draft(descriptor, like, contents, mode);
    if (!failure && replacing)
        failure = rename(draft.bytes, path) == 0 ? 0 : errno;
    else if (!failure)
        failure = take_new_name(draft.bytes, path);
    if (failure && descriptor >= 0)
        unlink(draft.bytes);
    text_cut(&draft, folder_length(path));
    if (!failure)
        sync_folder(text_chars(&draft));
    text_free(&draft);
    return failure;
}

int locked_file_write(const LockedFile *file, const Text *contents, mode_t mode)
{
    return put(file, text_chars(&file->path), file->exists, contents, mode);
}

int locked_file_write_beside(const LockedFile *file, const char *path, const Text *contents)
{
    return put(file, path, false, contents, file->status.st_mode & ~(mode_t)S_IFMT);
}
