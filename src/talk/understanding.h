/* What has been understood of a sentence so far. It is a value: a wrong turn is undone by dropping a copy. */
#ifndef MENTAT_TALK_UNDERSTANDING_H
#define MENTAT_TALK_UNDERSTANDING_H

#include "talk/match.h"
#include "talk/reader.h"

/* The last two state nothing, and are checked when all has been said. */
typedef enum Force { FORCE_STATED, FORCE_DEFAULT, FORCE_NEEDED, FORCE_BARRED } Force;

/* A statement and those made before it. A later one at the same path takes an earlier one's place. */
typedef struct Note {
    Statement statement;
    Force force;
    const struct Note *before;
} Note;

typedef struct Understanding {
    const char *remembered[REMEMBERED_COUNT];
    Stretch unused[REMEMBERED_COUNT]; /* where one was named, until a phrase has a use for it */
    const Note *notes;
    size_t note_count;
    uint64_t hash; /* of the notes, in any order */
    int action;    /* the index of the one being described */
    ActionKind kind;
    bool opened; /* by this sentence, where otherwise `kind` is that of the action before it */
} Understanding;

/* Why a phrase does not fit. The graver of two reasons at one place is the one that is reported. */
typedef enum Gravity { MISFIT_PLAIN, MISFIT_VAGUE, MISFIT_TWICE, MISFIT_AMBIGUOUS, MISFIT_FINAL } Gravity;

typedef struct Misfit {
    Gravity gravity;
    const char *cause, *help; /* the cause follows the words in quotes */
    Stretch said;
} Misfit;

/* One phrase being applied to an understanding. */
typedef struct Attempt {
    const Tokens *tokens;
    const char *text;
    const Setting *setting;
    const char *open_key;      /* its open question, as a path has it */
    const Statements *earlier; /* the setting's action */
    Understanding now;
    const char *values[VARIABLE_COUNT]; /* each may be several, with VALUE_SEPARATOR between */
    bool read[REMEMBERED_COUNT];
    Variable missing; /* the one without a value, if that is why expand() failed */
    Role role;
    Misfit misfit;
} Attempt;

/* Notes the reason, and returns false. */
bool misfit(Attempt *attempt, Gravity gravity, const char *cause, const char *help);

/* Whether a remembered variable was named and has had no use; and the misfit, if it is to have none. */
bool is_unused(const Understanding *now, size_t variable);
bool goes_unused(Attempt *attempt, size_t variable);

/* The newest note at the path, or within it; NULL if there is none. */
const Note *note_at(const Note *notes, const char *path, bool within);

/* The value at the path, in this sentence or else in the setting's case. A path may start with its dot. */
const char *value_at(const Attempt *attempt, const char *path);
const char *full_path(const Attempt *attempt, const char *path);

/* Steps through the values in a text: `for (Values each = {list}; next_value(&each);)`. */
typedef struct Values {
    const char *rest;
    char value[256];
} Values;

bool next_value(Values *values);
bool values_have(const char *values, const char *value);
bool is_several(const char *values);

/* None for NULL, and for several. */
Faction faction_in(const char *value);

/* `values` may be NULL. */
const char *values_plus(const char *values, const char *more, Arena *arena);

#endif
