#include "game/file/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/file/head.h"

#define NEXT_ENTRY "\n---\nentry: "
#define MARK_LENGTH strlen("\n---\n")
#define THE_END "...\n"

static const Overrides HEAD_ALONE = {.action_optional = true};

static bool cannot(const GameFile *file, const char *deed, int failure, Diagnostic *error)
{
    if (failure == EFBIG && *deed == 'r')
        diagnose(error, "a game's file is at most %d MB", LARGEST_GAME >> 20);
    else
        diagnose(error, "cannot %s the game: %s", deed,
                 failure == EINVAL ? "it is not a regular file" : strerror(failure));
    if (*deed == 's')
        diagnostic_help(error, "the file is as it was, and nothing of this order was recorded");
    else if (failure == ENOENT)
        diagnostic_help(error, "check the name, or begin a game with `mentat game start`");
    diagnostic_file(error, file->path);
    return false;
}

static bool is_damaged(const GameFile *file, size_t number, Diagnostic *error)
{
    diagnose(error, "entry %zu is missing, or is not laid out as `mentat game` wrote it", number);
    diagnostic_help(error,
                    "the file was cut short or edited: restore a copy, or go on from its position with "
                    "`mentat game start NEW-FILE --from THIS-FILE`");
    diagnostic_file(error, file->path);
    return false;
}

CaseReader *game_file_reader(GameFile *file, const char *name, const Text *text, const Overrides *overrides)
{
    CaseReader **reader = ARENA_APPEND(file->arena, file->readers, file->reader_count);
    *reader = case_reader_of_bytes(name, arena_text(file->arena, text_chars(text), text->length),
                                   text->length, overrides);
    return *reader;
}

/* What an editor or a transfer may have done: other line ends, and space at the end. */
static void tidy(Text *bytes)
{
    size_t length = bytes->length ? unify_line_ends(bytes->bytes, bytes->length, &(bool){false}) : 0;
    while (length && strchr(" \t\n", bytes->bytes[length - 1]))
        length--;
    text_cut(bytes, length);
    text_add_char(bytes, '\n');
}

static size_t last_number(const GameFile *file)
{
    const char *first = file->bytes.bytes + file->history - 1, *at = file->bytes.bytes + file->bytes.length;
    while (at > first && !starts_with(--at, NEXT_ENTRY))
        continue;
    return strtoul(at + strlen(NEXT_ENTRY), NULL, 10);
}

bool game_file_read(GameFile *file, GameState *state, Diagnostic *error)
{
    Text *bytes = &file->bytes;
    tidy(bytes);
    const char *first = strstr(bytes->bytes, NEXT_ENTRY);
    file->history = first ? (size_t)(first + 1 - bytes->bytes) : bytes->length;
    const Text head = {.bytes = bytes->bytes, .length = file->history};
    if (!read_head(game_file_reader(file, file->path, &head, &HEAD_ALONE), state, &file->entry_count,
                   file->arena, error))
        return false;
    if (!first || strcmp(bytes->bytes + bytes->length - strlen("\n" THE_END), "\n" THE_END) != 0 ||
        last_number(file) != file->entry_count)
        return is_damaged(file, file->entry_count, error);
    text_cut(bytes, bytes->length - strlen(THE_END));
    return true;
}

static int read_whole(int descriptor, Text *bytes)
{
    enum { ROOM_TO_GROW = 1 << 16 };
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return errno;
    if (status.st_size > LARGEST_GAME)
        return EFBIG;
    text_make_room(bytes, (size_t)status.st_size + ROOM_TO_GROW);
    return read_to_end(descriptor, LARGEST_GAME, bytes);
}

/* A reader needs no lock, since a writer never changes the file that it has open. */
static int load(GameFile *file, bool to_write)
{
    if (to_write) {
        const int failure = locked_file_open(&file->lock, file->path);
        return failure             ? failure
               : file->lock.exists ? read_whole(file->lock.descriptor, &file->bytes)
                                   : ENOENT;
    }
    const int descriptor = open(file->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    const int failure = read_whole(descriptor, &file->bytes);
    close(descriptor);
    return failure;
}

bool game_file_open(GameFile *file, bool to_write, GameState *state, Diagnostic *error)
{
    const int failure = load(file, to_write);
    return failure ? cannot(file, "read", failure, error) : game_file_read(file, state, error);
}

static bool is_taken(const GameFile *file, Diagnostic *error)
{
    diagnose(error, "there is a file of that name already, and a new game never replaces one");
    diagnostic_help(error, "choose another name, or move that file away");
    diagnostic_file(error, file->path);
    return false;
}

bool game_file_claim(GameFile *file, Diagnostic *error)
{
    if (access(file->path, F_OK) == 0)
        return is_taken(file, error);
    const int failure = locked_file_open(&file->lock, file->path);
    return failure ? cannot(file, "make", failure, error) : !file->lock.exists || is_taken(file, error);
}

bool game_file_save(GameFile *file, const Text *head, const Text *entries, Diagnostic *error)
{
    Text *bytes = &file->bytes;
    const size_t history = bytes->length - file->history;
    text_make_room(bytes, head->length + entries->length + strlen(THE_END));
    memmove(bytes->bytes + head->length, bytes->bytes + file->history, history);
    memcpy(bytes->bytes, head->bytes, head->length);
    bytes->length = head->length + history;
    text_add(bytes, text_chars(entries));
    text_add(bytes, THE_END);
    const mode_t mode = file->lock.exists ? file->lock.status.st_mode & ~(mode_t)S_IFMT : S_IRUSR | S_IWUSR;
    const int failure = bytes->length > LARGEST_GAME ? EFBIG : locked_file_write(&file->lock, bytes, mode);
    locked_file_close(&file->lock);
    return !failure || (failure == EEXIST ? is_taken(file, error) : cannot(file, "save", failure, error));
}

static bool find_leaves(GameFile *file, Diagnostic *error)
{
    if (file->leaves)
        return true;
    Leaf *leaves = arena_take(file->arena, (file->entry_count + 1) * sizeof(Leaf));
    const char *at = file->bytes.bytes + file->history - 1, *end = file->bytes.bytes + file->bytes.length;
    for (size_t number = 1; number <= file->entry_count; number++) {
        if (!at || strtoul(at + strlen(NEXT_ENTRY), NULL, 10) != number)
            return is_damaged(file, number, error);
        const char *text = at + MARK_LENGTH;
        at = strstr(text, NEXT_ENTRY);
        leaves[number] = (Leaf){text, (size_t)((at ? at + 1 : end) - text)};
    }
    file->leaves = leaves;
    return true;
}

bool game_file_entry(GameFile *file, size_t number, bool whole, LogEntry *entry, Arena *arena,
                     Diagnostic *error)
{
    return find_leaves(file, error) &&
           (((whole ? read_entry : skim_entry)(file->leaves[number], entry, arena) &&
             entry->number == number) ||
            is_damaged(file, number, error));
}

bool game_file_rewind(GameFile *file, size_t number, GameState *state, Diagnostic *error)
{
    if (!find_leaves(file, error))
        return false;
    Facts facts = facts_of_state(state, file->arena);
    for (size_t later = file->entry_count; later >= number; later--)
        if (!restore_facts(file->leaves[later], &facts, file->arena))
            return is_damaged(file, later, error);
    for (Fact *fact = facts.items; fact && fact < facts.items + facts.count; fact++)
        fact->value = arena_text(file->arena, fact->value, strcspn(fact->value, "\n"));
    Text head = {0};
    write_facts(&facts, NULL, &head);
    CaseReader *reader = game_file_reader(file, "", &head, &HEAD_ALONE);
    text_free(&head);
    GameState earlier;
    if (!read_head(reader, &earlier, NULL, file->arena, error))
        return is_damaged(file, number, error);
    Case papers = state->game;
    papers.position = earlier.game.position;
    papers.readings = earlier.game.readings;
    *state = earlier;
    state->game = papers;
    return true;
}

void game_file_close(GameFile *file)
{
    for (size_t i = 0; i < file->reader_count; i++)
        case_reader_close(file->readers[i]);
    locked_file_close(&file->lock);
    text_free(&file->bytes);
}
