#include "cli/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/sentence_words.h"
#include "input/comments.h"
#include "output/case_file.h"
#include "output/verdict.h"

enum { MOST_MEGABYTES = 16, MOST_BYTES = MOST_MEGABYTES << 20, NEW_FILE_MODE = 0666 };

static bool refuse(const Save *save, const char *cause, const char *help, Diagnostic *error)
{
    diagnose(error, "cannot save to `%s`: %s", save->path, cause);
    diagnostic_help(error, "nothing was changed%s%s", *help ? "; " : "", help);
    return false;
}

static bool texts_equal(const Text *a, const Text *b)
{
    return a->length == b->length && memcmp(text_chars(a), text_chars(b), a->length) == 0;
}

static bool lock_target(Save *save, Diagnostic *error)
{
    int failure = locked_file_open(&save->target, save->path);
    if (failure == EINVAL)
        return refuse(save, "it is not a regular file", "to print the position, use --format yaml", error);
    if (!failure && save->target.exists)
        failure = read_to_end(save->target.descriptor, MOST_BYTES, &save->old);
    if (failure)
        return refuse(save, strerror(failure), "", error);
    save->held = save->old.length ? holding_of(&save->old) : HOLDS_POSITION;
    return true;
}

static bool read_input(Save *save, const char *path, Diagnostic *error)
{
    const bool standard = strcmp(path, "-") == 0;
    const int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    const int failure = descriptor < 0 || fstat(descriptor, &save->input_status) != 0
                            ? errno
                            : read_to_end(descriptor, MOST_BYTES, &save->input);
    if (!standard && descriptor >= 0)
        close(descriptor);
    if (failure == EFBIG)
        diagnose(error, "--save keeps one position, and `%s` is longer than %d MB", path, MOST_MEGABYTES);
    else if (failure)
        diagnose(error, "cannot read `%s`: %s", path, strerror(failure));
    return !failure;
}

static bool refuse_several(const Save *save, Diagnostic *error)
{
    return refuse(save, "--save keeps one position, and there are several cases to judge",
                  "to play several actions in turn, list them under `actions`", error);
}

/* A stream is read before the lock is taken, since its writer may be saving to the same file. */
bool save_begin(Save *save, CaseOptions *cases, Diagnostic *error)
{
    if (!cases->files.count)
        return lock_target(save, error);
    if (cases->files.count > 1)
        return refuse_several(save, error);
    const char *path = cases->files.items[0];
    struct stat status;
    const bool is_file = strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    save->origin = is_file ? FROM_FILE : FROM_STREAM;
    if (is_file ? !lock_target(save, error) || !read_input(save, path, error)
                : !read_input(save, path, error) || !lock_target(save, error))
        return false;
    cases->contents = &save->input;
    const Holding given = texts_equal(&save->input, &save->old) ? save->held : holding_of(&save->input);
    return given != HOLDS_CASES || refuse_several(save, error);
}

static bool target_is_input(const Save *save)
{
    return texts_equal(&save->input, &save->old) &&
           (save->origin == FROM_STREAM || is_same_file(&save->input_status, &save->target.status));
}

bool save_is_safe(const Save *save, const Case *proposal, Diagnostic *error)
{
    static const char ELSEWHERE[] = "save to another file";
    if (!save->old.length)
        return true;
    if (save->origin == FROM_WORDS)
        return refuse(save, "it exists, and the case was not read from any file",
                      "to play on from it, name it before the action too; to start afresh, remove it", error);
    if (proposal && proposal->viewed)
        return refuse(save, "it exists, and the case is a view, which lacks the game's secrets",
                      "judge the action on the game's own file", error);
    if (save->held == HOLDS_GAME) {
        diagnose(error, "`%s` is a game on record, and --save would drop its history", save->path);
        diagnostic_help(error, "give the order with `mentat game do`, or save to another file");
        return false;
    }
    if (save->held == HOLDS_CASES)
        return refuse(save, "it holds several cases, which would be lost", ELSEWHERE, error);
    if (save->held == HOLDS_ACTIONS)
        return refuse(save, "it holds a list of actions, which would be lost", ELSEWHERE, error);
    if (save->held == HOLDS_RULINGS)
        return refuse(save, "it holds house rulings, and no position", ELSEWHERE, error);
    /* The words may have mended or completed an input that is no case by itself. */
    if (save->held == HOLDS_OTHER && !target_is_input(save))
        return refuse(save, "what it holds cannot be read as a position", ELSEWHERE, error);
    return true;
}

/* The first line of a saved file is the verdict that led to it, and gives way to the next. */
static const char *without_old_verdict(const Save *save, const char *comments)
{
    static const char START[] = "# LEGAL  ";
    const char *end = strchr(comments, '\n');
    return end && starts_with(text_chars(&save->input), START) ? end + 1 : comments;
}

void save_draft(Save *save, const Report *report)
{
    Text *out = &save->draft;
    Case papers = *report->proposal;
    Text found = {0}, comments = {0};
    save->comments_kept = gather_comments(&save->input, &found);
    text_add(&comments, without_old_verdict(save, text_chars(&found)));
    text_add(&comments, papers.comments ? papers.comments : "");
    papers.comments = text_chars(&comments);
    if (has_extension(save->path, ".json .jsonl")) {
        write_case_file_json(&papers, &report->outcome.position, out);
    } else {
        text_add(out, "# ");
        write_verdict(report, FORMAT_BRIEF, false, out);
        write_case_file_yaml(&papers, &report->outcome.position, out);
    }
    text_free(&found);
    text_free(&comments);
}

/* Nobody may read the result who could not read the input. What came down a pipe may have been private. */
static mode_t mode_for(const Save *save)
{
    const LockedFile *target = &save->target;
    const struct stat *input = &save->input_status;
    const mode_t mask = umask(0);
    umask(mask);
    mode_t mode = target->exists ? target->status.st_mode & ~(mode_t)S_IFMT : NEW_FILE_MODE & ~mask;
    if (!S_ISREG(input->st_mode))
        return save->origin == FROM_WORDS || target->exists ? mode : mode & S_IRWXU;
    const bool same_group = input->st_gid == (target->exists ? target->status.st_gid : getegid());
    if (!(input->st_mode & (same_group ? S_IRGRP : S_IROTH)))
        mode &= ~(mode_t)S_IRWXG;
    return input->st_mode & S_IROTH ? mode : mode & ~(mode_t)S_IRWXO;
}

bool save_commit(Save *save, const Case *proposal, Diagnostic *error)
{
    const Text *contents = &save->draft;
    if (holding_of(contents) == HOLDS_OTHER)
        return refuse(save, "the new position could not be read again", "", error);
    const bool carried_over = save->comments_kept && save->held == HOLDS_POSITION && target_is_input(save);
    const bool backed_up = save->old.length && !carried_over && !texts_equal(&save->old, contents);
    int failure = backed_up ? keep_backup(&save->target, save->path, &save->old) : 0;
    if (!failure)
        failure = locked_file_write(&save->target, contents, mode_for(save));
    if (failure == EEXIST && !save->target.exists) {
        save_unlock(save);
        return lock_target(save, error) && save_is_safe(save, proposal, error) &&
               save_commit(save, proposal, error);
    }
    if (failure)
        return refuse(save, strerror(failure), "", error);
    if (backed_up)
        fprintf(stderr, "note: what `%s` held before is kept as `%s~`\n", save->path, save->path);
    return true;
}

void save_caution(const Save *save, const Case *proposal, Viewer viewer)
{
    if (viewer.limited && (save->origin == FROM_WORDS || !target_is_input(save)))
        fprintf(stderr,
                "note: `%s` holds every secret; for a file to share, redirect --view with --format yaml\n",
                save->path);
    EACH_ID (ruling, VOCABULARY_RULING) {
        const Reading chosen = proposal->readings.chosen[ruling];
        if (proposal->readings.set_by[ruling] == SET_BY_FLAG && proposal->position.rulings[ruling] != chosen)
            fprintf(stderr, "note: --ruling is not saved; to keep it, use --set rulings.%s=%s\n",
                    id_text(VOCABULARY_RULING, ruling), id_text(VOCABULARY_READING, chosen));
    }
}

void save_unlock(Save *save)
{
    locked_file_close(&save->target);
    text_free(&save->old);
}

void save_free(Save *save)
{
    save_unlock(save);
    text_free(&save->input);
    text_free(&save->draft);
}
