/* What a phrase means: the part of its line after `=>`, and what its topic adds to that. */
#ifndef MENTAT_GENERATE_EFFECTS_H
#define MENTAT_GENERATE_EFFECTS_H

#include "generate/grammar.h"

/* The row of the action or the question that a phrase is declared for; neither for a fact. */
typedef struct Topic {
    const Data *action, *question;
} Topic;

/* Appends the rows of GRAMMAR_EFFECTS for a phrase that fills `slots`, and returns how many they are. */
size_t emit_effects(Grammar *grammar, Topic topic, bool opens, const Data *text, const Numbers *slots,
                    Text *out);

#endif
