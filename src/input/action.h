/* An action: what is done, its terms and its choices. */
#ifndef MENTAT_INPUT_ACTION_H
#define MENTAT_INPUT_ACTION_H

#include "input/intake.h"

enum { MOST_ACTIONS = 1000 };

/* `action` starts zeroed. */
bool read_action(Intake *in, Entry entry, Action *action);

/* What a case has under `action`, or failing that under `actions`; NULL if it has neither. */
Node *actions_in(const Node *root);

#endif
