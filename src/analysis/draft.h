/* A copy of a case to which answers can be added and from which they can be taken back. */
#ifndef MENTAT_ANALYSIS_DRAFT_H
#define MENTAT_ANALYSIS_DRAFT_H

#include "base/arena.h"
#include "model/case.h"

/* Kept when an answer is taken back, so that a long search does not grow. */
typedef struct ChoiceRoom {
    Choice *choices;
    size_t capacity;
} ChoiceRoom;

/* Zero is ready for use; one draft can be begun many times. Release it with draft_free(). */
typedef struct Draft {
    Case proposal;
    ChoiceRoom *rooms; /* for each action */
    Arena arena;
} Draft;

/* `proposal` is not the draft's own. Only its strings are borrowed. */
void draft_begin(Draft *draft, const Case *proposal);
void draft_answer(Draft *draft, size_t action_index, const Choice *choice);

/* Takes back the action's last answer. */
void draft_retract(Draft *draft, size_t action_index);
void draft_free(Draft *draft);

#endif
