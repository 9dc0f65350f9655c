/* Saying why a sentence was not understood, and what would be. */
#ifndef MENTAT_TALK_REFUSAL_H
#define MENTAT_TALK_REFUSAL_H

#include "talk/understanding.h"

/* The furthest that any reading got: the token, why it stopped there, and the action that it had in hand. */
typedef struct Impasse {
    size_t token;
    Misfit misfit;
    ActionKind kind;
} Impasse;

Refusal refusal_for(const char *text, const Tokens *tokens, const Impasse *impasse);

#endif
