/* What is taken for granted about the game itself, where a case does not say. Each has one contrary. */
#ifndef MENTAT_JUDGE_PREMISE_H
#define MENTAT_JUDGE_PREMISE_H

#include "judge/say.h"

typedef enum PremiseKind { NO_PREMISE, PREMISE_GAME, PREMISE_NO_MODULE, PREMISE_NO_FACTION } PremiseKind;

typedef struct Premise {
    PremiseKind kind;
    int id; /* the game taken to be played, or the module or faction taken to be absent */
} Premise;

static inline bool premises_equal(Premise a, Premise b)
{
    return a.kind == b.kind && a.id == b.id;
}

/* In a Position, of the fact that was left out. */
size_t premise_offset(Premise premise);
Say premise_said(Premise premise);

/* As a clause, and as the words of a command line that state it. */
Say contrary_said(Premise premise);
Say contrary_typed(Premise premise);

/* Changes the case as those words would. */
void state_contrary(Premise premise, Case *proposal);

#endif
