#include "cli/check/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/sentence_words.h"

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* By bytes, so that the order does not depend on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool is_folder(const char *path, int (*look)(const char *, struct stat *))
{
    struct stat status;
    return look(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static void visit_folder(const char *folder, FileVisitor visit, void *context)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0) {
        Diagnostic fault;
        diagnose(&fault, "cannot read the folder: %s", strerror(errno));
        diagnostic_file(&fault, folder);
        visit(folder, &fault, context);
        return;
    }
    Text path = {0};
    for (int i = 0; i < count; i++) {
        text_cut(&path, 0);
        text_format(&path, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
        if (is_folder(text_chars(&path), lstat))
            visit_folder(text_chars(&path), visit, context);
        else if (has_extension(entries[i]->d_name, ".yaml .yml .json .jsonl"))
            visit(text_chars(&path), NULL, context);
        free(entries[i]);
    }
    free((void *)entries);
    text_free(&path);
}

void visit_case_files(const char *path, FileVisitor visit, void *context)
{
    if (strcmp(path, "-") != 0 && is_folder(path, stat))
        visit_folder(path, visit, context);
    else
        visit(path, NULL, context);
}
