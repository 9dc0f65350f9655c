/* --save: putting a new position in a file, and losing nothing that was there. */
#ifndef MENTAT_CLI_SAVE_H
#define MENTAT_CLI_SAVE_H

#include "analysis/report.h"
#include "base/locked_file.h"
#include "cli/case_options.h"
#include "cli/save_target.h"

/* Starts as zero but for `path`. Each function that fails gives false, fills `error` and changes no file. */
typedef struct Save {
    const char *path;
    enum { FROM_WORDS, FROM_FILE, FROM_STREAM } origin;
    Text input;
    struct stat input_status;
    LockedFile target;
    Text old;     /* the target's contents */
    Holding held; /* what they are */
    Text draft;
    bool comments_kept; /* the draft has all those of the input */
} Save;

/* Locks the target and reads it and the input, which `cases` is then heard from. */
bool save_begin(Save *save, CaseOptions *cases, Diagnostic *error);

/* Whether the target may be replaced by what follows from this case. */
bool save_is_safe(const Save *save, const Case *proposal, Diagnostic *error);

/* Words the position after a legal verdict, which must not have been cut down to a view. */
void save_draft(Save *save, const Report *report);

/* Puts the draft in the file. */
bool save_commit(Save *save, const Case *proposal, Diagnostic *error);

/* After a save: tells on standard error what the file holds, or lacks, that its user may not expect. */
void save_caution(const Save *save, const Case *proposal, Viewer viewer);

/* Lets the next writer in. The input stays until save_free(). */
void save_unlock(Save *save);
void save_free(Save *save);

#endif
