#include "cli/save.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, NEW_FILE_MODE = 0666, MODE_BITS = 07777 };

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath(), it also follows a link to a file that is yet to be made. */
static bool follow_links(Text *path)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(text_chars(path), target, sizeof target);
        if (length <= 0)
            return true;
        text_cut(path, target[0] == '/' ? 0 : folder_length(text_chars(path)));
        text_add_bytes(path, target, (size_t)length);
    }
    errno = ELOOP;
    return false;
}

static bool take_on_mode(int descriptor, const char *target)
{
    struct stat old;
    if (stat(target, &old) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        return fchmod(descriptor, NEW_FILE_MODE & ~mask) == 0;
    }
    /* Only root may give a file away; anyone else keeps at least its group, where they belong to it. */
    const bool owned = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                       fchown(descriptor, (uid_t)-1, old.st_gid) == 0 || errno == EPERM || errno == EINVAL;
    return owned && fchmod(descriptor, old.st_mode & MODE_BITS) == 0;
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

/* Returns 0, or the errno of what failed. */
static int replace(const char *target, char *draft, const Text *contents)
{
    if (access(target, W_OK) != 0 && errno != ENOENT)
        return errno;
    const int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return errno;
    int failure = take_on_mode(descriptor, target) && write_all(descriptor, contents) ? 0 : errno;
    if (close(descriptor) != 0 && !failure)
        failure = errno;
    if (!failure && rename(draft, target) != 0)
        failure = errno;
    if (failure)
        unlink(draft);
    return failure;
}

bool save_file(const char *path, const Text *contents, Diagnostic *error)
{
    struct stat old;
    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
        diagnose(error, "cannot save to `%s`: it is not a regular file", path);
        diagnostic_help(error, "to print the position, use --format yaml");
        return false;
    }
    Text target = {0}, draft = {0};
    text_add(&target, path);
    int failure = follow_links(&target) ? 0 : errno;
    text_add_bytes(&draft, target.bytes, folder_length(target.bytes));
    text_add(&draft, ".mentat-XXXXXX");
    if (!failure)
        failure = replace(target.bytes, draft.bytes, contents);
    if (failure) {
        diagnose(error, "cannot save to `%s`: %s", path, strerror(failure));
        diagnostic_help(error, "nothing was changed");
    }
    text_free(&target);
    text_free(&draft);
    return !failure;
}
