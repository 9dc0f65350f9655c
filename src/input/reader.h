/* Reads the cases of one file, with whatever the command line adds to each. */
#ifndef MENTAT_INPUT_READER_H
#define MENTAT_INPUT_READER_H

#include "base/diagnostic.h"
#include "model/case.h"

typedef struct Words {
    const char **items;
    size_t count;
} Words;

/* Zero adds nothing. All of it is borrowed for the life of the reader. */
typedef struct Overrides {
    Words sentences; /* each is read against the case as it then stands, and before all the rest */
    bool in_parts;   /* they may give a battle one plan at a time */
    Faction speaker; /* who says them, if that is known */
    Words action;  /* an action's name, then KEY=VALUE: in place of the case's action. Without a name, amends
                      it */
    Words sets;    /* PATH=VALUE, facts of the position */
    Words choices; /* KEY=ANSWER, for the last action; N:KEY=ANSWER for the action with index N */
    Words rulings; /* RULING=READING */
    Words afterwards; /* sentences, or facts as PATH=VALUE: taken in turn, after `action` and `sets` */
    Readings house;
    bool pass;
    bool seeded;
    uint64_t seed;
    bool action_optional;  /* a case with no action is then no fault */
    const ChoiceKey *open; /* the question that a sentence answers, where judging the case would not tell */
    bool with_battle;      /* the battle that a game is in the middle of is its action */
} Overrides;

typedef struct CaseReader CaseReader;
struct Node;

typedef enum ReadResult { READ_END, READ_CASE, READ_FAULT } ReadResult;

/*
 * `path` is a file, `-` for standard input, or NULL for one case made of the overrides alone. The caller
 * frees with case_reader_close(). On failure: NULL, `error` filled.
 */
CaseReader *case_reader_open(const char *path, const Overrides *overrides, Diagnostic *error);
CaseReader *case_reader_of_bytes(const char *name, const char *bytes, size_t length,
                                 const Overrides *overrides);

/*
 * The next case, valid and complete, borrowed until the next call. After a fault only its `id` and `title`
 * mean anything, and reading goes on with the case after it. A file with no case in it is one fault.
 */
ReadResult case_reader_next(CaseReader *reader, const Case **proposal, Diagnostic *error);

/* Adds to `error` the place where `culprit`, a member of the current case or NULL, was written. */
void case_reader_locate(const CaseReader *reader, const void *culprit, Diagnostic *error);

/* The document of the current case, borrowed until the next; NULL if it could not be parsed. */
const struct Node *case_reader_document(const CaseReader *reader);

/* What a game's file has under `record`, borrowed in the same way; NULL for any other file. */
const struct Node *case_reader_record(const CaseReader *reader);
void case_reader_close(CaseReader *reader);

/* Reads a table's house rulings, a map from ruling to reading. On failure: false, `error` filled. */
bool read_house_rulings(const char *path, Readings *house, Diagnostic *error);

#endif
