/* The values of a phrase's variables: from the words that filled its slots, and through traits. */
#ifndef MENTAT_TALK_VALUES_H
#define MENTAT_TALK_VALUES_H

#include "talk/understanding.h"

/* Gives the variables what the match captured. On failure: false, with a misfit. */
bool bind_captures(Attempt *attempt, const Match *match);

/* The text once for each value of its variables. NULL if one has no value, or a trait does not apply. */
const char *expand(Attempt *attempt, const char *text);

/* What `$variable->trait` stands for; NULL if nothing. */
const char *trait_of(Attempt *attempt, Trait trait, const char *values);

/* Always false: the misfit names each of the meanings, which are ids of the vocabulary. */
bool could_be(Attempt *attempt, Vocabulary vocabulary, const char *meanings);

/* `way` is `north`, `east`, `south`, `west` or `middle`. 0 unless that plainly picks out one of two or three.
 */
int sector_towards(Territory territory, const char *way);

#endif
