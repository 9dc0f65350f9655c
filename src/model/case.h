/* A case: a position, and what someone proposes to do in it. */
#ifndef MENTAT_MODEL_CASE_H
#define MENTAT_MODEL_CASE_H

#include "model/position.h"

/* Either a word such as `pass`, or terms: the question's one `value`, or some of its `fields`. */
typedef struct Answer {
    Reply word;
    Terms terms;
} Answer;

/* WHO.QUESTION, then perhaps the entrant, then perhaps a count: `moritani.terror.emperor`, `guild.send.2`. */
typedef struct ChoiceKey {
    Faction who; /* none for chance and the table */
    Question question;
    Faction about;
    uint8_t occurrence; /* from 1 */
} ChoiceKey;

typedef struct Choice {
    ChoiceKey key;
    Answer answer;
} Choice;

typedef struct Action {
    ActionKind kind;
    Terms terms;
    Choice *choices;
    size_t choice_count;
} Action;

/* Who chose a reading. Each outranks those before it. */
typedef enum __attribute__((packed)) Setter { SET_BY_DEFAULT, SET_BY_HOUSE, SET_BY_CASE, SET_BY_FLAG } Setter;

/* Zero is every ruling's default. */
typedef struct Readings {
    Reading chosen[RULING_COUNT];
    Setter set_by[RULING_COUNT];
} Readings;

/* Its strings and arrays are borrowed, usually from the arena that it was read into. */
typedef struct Case {
    const char *id, *title, *note, *source; /* NULL where left out */
    const char *comments;                   /* those of a YAML file, as a JSON file keeps them; or NULL */
    const char *unanswered;                 /* as the document has it; or NULL */
    const char *viewed;                     /* whose view the position is, if it lacks secrets; or NULL */
    const char *understood;                 /* what its sentences were taken to say; or NULL */
    Position position;
    Action *actions;
    size_t action_count;
    size_t first_action; /* those before it are done with, and `position` is what they left */
    Readings readings;
    bool leader_stated[LEADER_COUNT]; /* it is written of, if only as alive, which a position cannot hold */
    bool pass;                        /* optional reactions that have no answer are declined */
    bool game_inferred; /* `game` was left out, and the case uses what only the Advanced game has */
    bool plans_sealed;  /* a battle is judged only up to where its plans are read */
    bool asks_all;      /* even a question whose every answer ends the same way is left open */
    bool live;          /* it is being played: see judge/live.h */
    bool seeded;
    uint64_t seed;
} Case;

/* The keys of a case besides its position's, each with the kind of its value and what it is for. */
#define EACH_CASE_KEY(X)                                                                                     \
    X(ACTION, "action", "map", "What someone proposes to do.")                                               \
    X(ACTIONS, "actions", "list: map", "Several actions, judged in order until one is not legal.")           \
    X(UNANSWERED, "unanswered", "pass", "With `pass`, optional reactions that have no answer are declined.") \
    X(EXPECT, "expect", "map", "The verdict that `mentat check` should find.")                               \
    X(ID, "id", "text", "A name for the case, repeated in its verdict.")                                     \
    X(TITLE, "title", "text", "A heading for the verdict.")                                                  \
    X(VIEW, "view", "text", "Whose view this is, if it lacks secrets.")                                      \
    X(COMMENTS, "comments", "text", "The comments of a YAML file, as a JSON file keeps them.")               \
    X(NOTE, "note", "text", "A remark for whoever reads the file.")                                          \
    X(SOURCE, "source", "text", "Where the case comes from.")                                                \
    X(FORMAT, "format", "number", "The version of the case format: 1.")

#define NUMBER_CASE_KEY(name, key, value, about) CASE_KEY_##name,
typedef enum CaseKey { EACH_CASE_KEY(NUMBER_CASE_KEY) CASE_KEY_COUNT } CaseKey;

static inline const Field *term_field(TermKey term)
{
    return &TERMS_RECORD.fields[term - 1];
}

/* The factions with a plan in a battle; while a plan is missing, `by` and `with` too. */
FactionSet sides_named(const Terms *battle);

void choice_key_text(const ChoiceKey *key, Text *out);
bool choice_keys_equal(const ChoiceKey *a, const ChoiceKey *b);

/* Of the action's choice under this key; `choice_count` if it has none. */
size_t choice_index(const Action *action, const ChoiceKey *key);

Reading reading_in_force(const Readings *readings, Ruling ruling);

/* NULL if that is not one of the ruling's readings. */
const ReadingInfo *ruling_reading(Ruling ruling, Reading reading);

/* The game goes on under the readings that it was set up with, whoever gave them. */
void keep_readings(const Readings *readings, Position *position);

/* Has no effect where someone of higher rank has chosen already. */
void readings_set(Readings *readings, Ruling ruling, Reading reading, Setter setter);

#endif
