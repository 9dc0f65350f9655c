/* Answers in a few words, to be read under their question. Each appends to `out`. */
#ifndef MENTAT_OUTPUT_ANSWER_WORDS_H
#define MENTAT_OUTPUT_ANSWER_WORDS_H

#include "base/text.h"
#include "model/case.h"

/* Fit for a button: "Offer an alliance", "Sector 5", "2 forces and 1 Fedaykin, to Carthag". */
void word_label(const ChoiceKey *key, const Answer *answer, Text *out);

#endif
