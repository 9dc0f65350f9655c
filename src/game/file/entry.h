/* One entry of a game's history, as it was played. Each is a document of the file. */
#ifndef MENTAT_GAME_FILE_ENTRY_H
#define MENTAT_GAME_FILE_ENTRY_H

#include "game/file/facts.h"
#include "game/telling.h"

typedef struct LogEntry {
    size_t number;
    size_t takes_back; /* of an undo: the first entry that it took back */
    int turn;
    const char *phase;   /* its id; empty before the first turn */
    const char *verdict; /* `legal` or `pending`; empty where no action was judged */
    bool follows;        /* from the order of an earlier entry */
    Lines summary, steps;
    const char *action; /* as YAML on one line, with its answers and draws; or NULL */
    Facts was;
} LogEntry;

/* The text of one entry, without its `---`. */
typedef struct Leaf {
    const char *text;
    size_t length;
} Leaf;

void write_entry(const LogEntry *entry, Text *out);

/* Both leave out `was`, and the first reads no further than the summary. False if it is no such entry. */
bool skim_entry(Leaf leaf, LogEntry *entry, Arena *arena);
bool read_entry(Leaf leaf, LogEntry *entry, Arena *arena);

/* Gives each path that the entry changed its old value. */
bool restore_facts(Leaf leaf, Facts *facts, Arena *arena);

#endif
