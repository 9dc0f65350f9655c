/* Carrying actions forward, and what follows them. For the files of this folder. */
#ifndef MENTAT_GAME_PLAY_H
#define MENTAT_GAME_PLAY_H

#include "game/referee.h"

static inline bool stands(const Outcome *outcome)
{
    return outcome->verdict == VERDICT_LEGAL || outcome->verdict == VERDICT_PENDING;
}

/*
 * Records the action in hand in its new form: carried out, or waiting. `earlier` is how it stood before, or
 * NULL. `summary` is for where it still waits; without one, it is said to be under way.
 */
bool carry_forward(Referee *referee, Action action, const Outcome *earlier, const Lines *summary);

/* Takes up a new action, which may break in on another. */
bool take_up(Referee *referee, Action action);

/* Judges into `outcome`. An earlier claim that has found no occasion is dropped, since it would bar the way.
 */
bool settle_claims(Referee *referee, Action *action, const Outcome *earlier);

/* Whether the action in hand can go on in the position as it now is. A plan that cannot is asked for again.
 */
bool still_stands(Referee *referee, Action *action, const Outcome *earlier);

/* For a post: "place terror". */
Arg kind_in_words(Referee *referee, ActionKind kind);

/* Plays whatever needs no decision. */
bool go_on(Referee *referee);

#endif
