/* Reads a sentence into statements, or refuses it. Every word is understood or is known to carry nothing. */
#ifndef MENTAT_TALK_READER_H
#define MENTAT_TALK_READER_H

#include "talk/statement.h"

enum { LONGEST_SENTENCE = 10000 }; /* in bytes */

/* What a sentence is read against. Zero is nothing at all. */
typedef struct Setting {
    const Case *before; /* its position says who is allied, and its last action can be amended */
    Faction speaker;    /* "I", and who acts if the sentence names nobody */
    ChoiceKey open;     /* the question that a bare answer, such as "pass", is to */
    bool in_parts;      /* a battle may be given one plan at a time */
} Setting;

typedef struct Refusal {
    const char *cause, *help;
    Stretch said;
    bool unfinished; /* its words were known, and it needs to say more */
} Refusal;

typedef struct Heard {
    Statements statements;
    size_t action_count; /* the actions that it states or amends */
    bool amends;         /* its first action is the setting's last, changed */
    Faction speaker;     /* the setting's, unless the sentence says who "I" is */
    Faction subject;     /* the one that it is about, if that is plain */
    bool wants_options;  /* it asks what the subject may do */
    ActionKind option;   /* and which kind of thing, if it says */
    Refusal refusal;
} Heard;

/* On failure: false, `refusal` filled. All that `heard` points to is in the arena. */
bool read_sentence(const char *text, const Setting *setting, Arena *arena, Heard *heard);

/* How far a text has one table in mind, by the factions, places, leaders and numbers in it. */
typedef enum Likeness { LIKE_NO_CASE, LIKE_EITHER, LIKE_A_CASE } Likeness;

Likeness likeness_to_a_case(const char *text, Arena *arena);

/* A sentence that shows how the action is said; empty if it has none. */
const char *example_sentence(ActionKind kind);

static inline const Action *setting_action(const Setting *setting)
{
    const Case *before = setting->before;
    return before && before->action_count ? &before->actions[before->action_count - 1] : NULL;
}

#endif
