/*
 * What a game in progress asks beyond a case. A case is judged after the event, so it states its claims. A
 * live one stops to offer them, and to everyone who might make them as far as the table knows.
 */
#ifndef MENTAT_JUDGE_LIVE_H
#define MENTAT_JUDGE_LIVE_H

#include "judge/ask.h"

bool is_live(const Judgment *j);

/* Whether a live game has yet to hear the faction on a claim that is otherwise never asked. */
bool is_awaited(const Judgment *j, Faction who, Question which);

/* For a question that is_awaited(): adds `pass` to what has been offered, and stops as pending. */
void hold_window(Ask *q);

/* Puts the question to a faction that can only pass, so that a live game's waiting does not tell. */
void feign_question(Judgment *j, Faction who, Question which, const Say *text);

/* The window for a card that is claimed with `use`. It stays shut once everyone has seen every copy go. */
void hold_card_window(Judgment *j, Faction who, Question which, Card card, const Say *text);

/* Stops as pending, if there are any such sides. */
void wait_for_plans(Judgment *j, FactionSet sides);

#endif
