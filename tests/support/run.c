#include "support/run.h"

#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/text.h"

enum { SECONDS_ALLOWED = 60, CANNOT_RUN = 127, SIGNALLED = 128, OPEN_FOLDERS = 16 };

static Arena kept;
static json_t *kept_json;
static const char *folder;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void clean_up(void)
{
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    json_decref(kept_json);
    arena_free(&kept);
}

static char *keep(Text *text)
{
    char *copy = arena_text(&kept, text_chars(text), text->length);
    text_free(text);
    return copy;
}

const char *scratch_path(const char *name)
{
    Text path = {0};
    if (!folder) {
        const char *temporary = getenv("TMPDIR");
        text_format(&path, "%s/mentat-test-XXXXXX", temporary ? temporary : "/tmp");
        folder = mkdtemp(keep(&path));
        cr_assert_not_null(folder, "cannot make a scratch folder");
        atexit(clean_up);
    }
    text_format(&path, "%s/%s", folder, name);
    return keep(&path);
}

const char *scratch_file(const char *name, const char *contents)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    cr_assert(file && fputs(contents, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    return path;
}

const char *file_contents(const char *path)
{
    FILE *file = fopen(path, "r");
    cr_assert_not_null(file, "cannot read %s", path);
    Text contents = {0};
    char block[BUFSIZ];
    while (file && !feof(file) && !ferror(file))
        text_add_bytes(&contents, block, fread(block, 1, sizeof block, file));
    if (file)
        fclose(file);
    return keep(&contents);
}

static void redirect(int descriptor, const char *path, int flags)
{
    const int opened = open(path, flags | O_CLOEXEC, 0600);
    if (opened < 0 || dup2(opened, descriptor) < 0)
        _exit(CANNOT_RUN);
}

static const char *program(void)
{
    static char path[PATH_MAX];
    const char *named = getenv("MENTAT");
    cr_assert(*path || (named && realpath(named, path)), "MENTAT must name the program to test");
    setenv("MENTAT", path, 1);
    return path;
}

static Run run(const char *input, char *const *arguments, bool in_scratch)
{
    const char *in = scratch_file(".stdin", input ? input : "");
    const char *out = scratch_path(".stdout"), *err = scratch_path(".stderr");
    const pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC);
        signal(SIGPIPE, SIG_DFL);
        alarm(getenv("MENTAT_STARTS_SLOWLY") ? 10 * SECONDS_ALLOWED : SECONDS_ALLOWED);
        if (!in_scratch || chdir(folder) == 0)
            execv(arguments[0], arguments);
        _exit(CANNOT_RUN);
    }
    int status = 0;
    cr_assert(child > 0 && waitpid(child, &status, 0) == child, "cannot run %s", arguments[0]);
    return (Run){file_contents(out), file_contents(err),
                 WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status)};
}

static char *copy_of(const char *word)
{
    return arena_text(&kept, word, strlen(word));
}

Run run_mentat(const char *input, const char *const *arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    char **words = (char **)arena_take(&kept, (count + 2) * sizeof *words);
    words[0] = copy_of(program());
    for (size_t i = 0; i < count; i++)
        words[i + 1] = copy_of(arguments[i]);
    return run(input, words, false);
}

Run run_shell(const char *input, const char *line)
{
    program();
    return run(input, (char *const[]){copy_of("/bin/sh"), copy_of("-c"), copy_of(line), NULL}, true);
}

json_t *run_json(const Run *run, size_t line)
{
    const char *at = run->out;
    for (size_t i = 0; i < line && *at; i++)
        at += strcspn(at, "\n") + (strchr(at, '\n') != NULL);
    json_error_t error;
    json_t *value = json_loadb(at, strcspn(at, "\n"), JSON_REJECT_DUPLICATES, &error);
    cr_assert_not_null(value, "line %zu is not JSON (%s):\n%s%s", line, error.text, run->out, run->err);
    if (!kept_json)
        kept_json = json_array();
    json_array_append_new(kept_json, value);
    return value;
}

json_t *json_at(json_t *root, const char *path)
{
    while (root && *path) {
        const size_t length = strcspn(path, ".");
        root = json_is_array(root) ? json_array_get(root, strtoul(path, NULL, 10))
                                   : json_object_getn(root, path, length);
        path += length + (path[length] == '.');
    }
    return root;
}

static int add_to_text(const char *bytes, size_t size, void *text)
{
    text_add_bytes(text, bytes, size);
    return 0;
}

const char *json_text_at(json_t *root, const char *path)
{
    Text text = {0};
    const json_t *value = json_at(root, path);
    if (value)
        json_dump_callback(value, add_to_text, &text, JSON_COMPACT | JSON_ENCODE_ANY);
    return value ? keep(&text) : "(absent)";
}
