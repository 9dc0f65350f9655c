/* Whom a game waits for, or else what it plays next by itself. All of it is found by judging. */
#ifndef MENTAT_GAME_WAITING_H
#define MENTAT_GAME_WAITING_H

#include "analysis/options.h"
#include "game/state.h"

typedef struct Wait {
    Subject subject;
    Faction who;     /* none for the table */
    Pending pending; /* its words; of a question, its options too */
    Action leading;  /* the action in hand, with stand-ins for the answers that are asked before this one */
    bool optional;   /* `pass` answers it */
    bool may_yield;
} Wait;

typedef struct Waiting {
    Wait *items;
    size_t count;
    Action due; /* needs no decision; there is then nothing to wait for */
} Waiting;

/* What is judged with, kept from one use to the next. Set `arena`, and release it with lookout_free(). */
typedef struct Lookout {
    Arena *arena;
    Outcome outcome;
    OptionSearch search;
    Case seen;
} Lookout;

/* Nothing at all once the game is over. */
Waiting find_waiting(Lookout *lookout, const GameState *state);

/* The same, with `table.go_on` in place of anything due. */
Waiting waiting_for_word(Lookout *lookout, const GameState *state);

/* For an action in hand. Nothing unless it is pending. */
Waiting find_questions(Lookout *lookout, const GameState *state, const Action *action);

/* The sectors in which the action could end, where it names only a territory. `to` lies within it, and is
 * left in the first. */
List open_sectors(Lookout *lookout, const GameState *state, Action *action, Place *to);

/* Some of what the one waited for may answer, and whether there is more. */
Responses find_answers(Lookout *lookout, const GameState *state, const Wait *wait, bool *more);

void lookout_free(Lookout *lookout);

/* For the files of this folder. */
Wait *add_wait(Lookout *lookout, Waiting *waiting, Subject subject, const Say *text);

/* Those who are waited for, if they are several and it is for one occasion. */
FactionSet sharing_occasion(const Waiting *waiting);

#endif
