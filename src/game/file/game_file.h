/*
 * A game's file: its head, then a document for each entry, then `...`. A command reads the head and copies
 * the history as bytes, and the whole is replaced at once under a lock, so it is either all old or all new.
 */
#ifndef MENTAT_GAME_FILE_GAME_FILE_H
#define MENTAT_GAME_FILE_GAME_FILE_H

#include "base/locked_file.h"
#include "game/file/entry.h"
#include "input/reader.h"

enum { MOST_ENTRIES = 100000, LARGEST_GAME = 128 << 20 };

/* Set `path` and `arena`, and leave the rest zero. Release it with game_file_close(). */
typedef struct GameFile {
    const char *path;
    Arena *arena;
    LockedFile lock;
    Text bytes;
    size_t history;     /* where the first entry's `---` begins */
    size_t entry_count; /* those that were read */
    Leaf *leaves;       /* by number; NULL until one is needed */
    CaseReader **readers;
    size_t reader_count;
} GameFile;

/* Each function that can fail returns false with `error` filled. */

/* With `to_write`, waits for any other writer, and holds the file until it is closed. */
bool game_file_open(GameFile *file, bool to_write, GameState *state, Diagnostic *error);
bool game_file_read(GameFile *file, GameState *state, Diagnostic *error); /* what `bytes` holds already */

/* For a new game: fails if anything has that name. */
bool game_file_claim(GameFile *file, Diagnostic *error);

/* Adds the entries. They are on the disk when this returns, and the history can no longer be read. */
bool game_file_save(GameFile *file, const Text *head, const Text *entries, Diagnostic *error);

bool game_file_entry(GameFile *file, size_t number, bool whole, LogEntry *entry, Arena *arena,
                     Diagnostic *error);

/* Makes `state`, which is the head's, what it was before that entry. */
bool game_file_rewind(GameFile *file, size_t number, GameState *state, Diagnostic *error);

/* A reader of a copy of the text, which lasts until the file is closed. */
CaseReader *game_file_reader(GameFile *file, const char *name, const Text *text, const Overrides *overrides);
void game_file_close(GameFile *file);

#endif
