#include "cli/save_target.h"

#include <errno.h>
#include <stdio.h>

#include "input/intake.h"
#include "input/reader.h"

static bool states(const Node *root, const char *key)
{
    const Node *value = node_get(root, key);
    return value && !is_hollow(value);
}

static bool is_map_of_rulings(const Node *root)
{
    if (!root || root->kind != NODE_MAP || !root->count)
        return false;
    return vocabulary_find(VOCABULARY_RULING, root->keys[0]->text) ||
           (root->count == 1 && states(root, "rulings"));
}

/* `proposal` is NULL if the document is not a case. */
static Holding holding_of_document(const Node *root, const Case *proposal)
{
    if (is_map_of_rulings(root))
        return HOLDS_RULINGS;
    if (states(root, "actions") || (proposal && proposal->action_count > 1))
        return HOLDS_ACTIONS;
    if (!proposal)
        return HOLDS_OTHER;
    return proposal->action_count || states(root, "expect") ? HOLDS_PROPOSAL : HOLDS_POSITION;
}

Holding holding_of(const Text *contents)
{
    CaseReader *reader = case_reader_of_bytes("", text_chars(contents), contents->length,
                                              &(Overrides){.action_optional = true});
    const Case *proposal = NULL;
    Diagnostic unused;
    const bool read = case_reader_next(reader, &proposal, &unused) == READ_CASE;
    const Node *root = case_reader_document(reader);
    Holding holding = holding_of_document(root, read ? proposal : NULL);
    if (root && case_reader_next(reader, &proposal, &unused) != READ_END)
        holding = HOLDS_CASES;
    if (case_reader_record(reader))
        holding = HOLDS_GAME;
    case_reader_close(reader);
    return holding;
}

static int move_aside(const char *path, const char *backup)
{
    Text name = {0};
    struct stat taken;
    for (int number = 1; number == 1 || lstat(text_chars(&name), &taken) == 0; number++) {
        text_cut(&name, 0);
        text_format(&name, "%s.~%d~", path, number);
    }
    const int failure = rename(backup, text_chars(&name)) == 0 ? 0 : errno;
    text_free(&name);
    return failure;
}

int keep_backup(const LockedFile *file, const char *path, const Text *contents)
{
    Text backup = {0};
    text_format(&backup, "%s~", path);
    struct stat taken;
    int failure = lstat(backup.bytes, &taken) == 0 ? move_aside(path, backup.bytes) : 0;
    if (!failure)
        failure = locked_file_write_beside(file, backup.bytes, contents);
    text_free(&backup);
    return failure;
}
