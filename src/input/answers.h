/* The answer to one question: a word, a value, or a map of terms. */
#ifndef MENTAT_INPUT_ANSWERS_H
#define MENTAT_INPUT_ANSWERS_H

#include "input/intake.h"

/* `answer` starts zeroed. */
bool read_answer(Intake *in, Entry entry, Question question, Answer *answer);

#endif
