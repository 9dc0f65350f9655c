/* Alliances as they are written, and as a word or a sentence changes one of them. */
#ifndef MENTAT_INPUT_ALLIANCES_H
#define MENTAT_INPUT_ALLIANCES_H

#include "input/intake.h"

bool read_alliances(Intake *in, Entry entry, Alliances *alliances);

/* The two leave the alliances that they were in. `other` may be no faction. */
void change_alliance(Alliances *alliances, Faction one, Faction other);

/* The list that reads as these alliances. Its nodes stand where `here` does. */
Node *list_of_alliances(Arena *arena, const Node *here, const Alliances *alliances);

bool refuse_own_ally(Intake *in, const Node *name, Faction faction);

#endif
