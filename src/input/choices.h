/* The answers that an action brings with it. */
#ifndef MENTAT_INPUT_CHOICES_H
#define MENTAT_INPUT_CHOICES_H

#include "input/intake.h"

/* The whole of `choices`, with flat keys or as nested maps. */
bool read_choices(Intake *in, Entry entry, Action *action);

/* One KEY and ANSWER, in place of any answer that the key has. A blank answer withdraws it. */
bool read_overriding_choice(Intake *in, Entry entry, Action *action);

/* A whole key, such as `moritani.terror.2`. */
bool read_choice_key(Intake *in, const Node *text, ChoiceKey *key);

/* `answer` starts zeroed. */
bool read_answer(Intake *in, Entry entry, Question question, Answer *answer);

#endif
