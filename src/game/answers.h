/* Taking one answer. For the files of this folder. */
#ifndef MENTAT_GAME_ANSWERS_H
#define MENTAT_GAME_ANSWERS_H

#include "game/referee.h"

/* NULL unless the game waits for that. */
const Wait *wait_for(const Waiting *waiting, const Response *response);

/* To the action in hand: an answer to an open question, a claim that is never asked for, or a plan. */
bool take_answer(Referee *referee, const Waiting *waiting, const Response *response);

/* Refuses an answer that comes too late or too soon, and names what is open. */
bool object_as_closed(Referee *referee, const Waiting *waiting, const Subject *subject);

/* The keys that are open, as "`a` and `b`". */
Arg open_keys(Referee *referee, const Waiting *waiting);

#endif
