/* Works out what a case left out and its other facts imply: who is playing, and which game. */
#ifndef MENTAT_MODEL_COMPLETE_H
#define MENTAT_MODEL_COMPLETE_H

#include "model/case.h"

/* The factions that must be playing. */
typedef struct Mentions {
    FactionSet all;
    const void
        *proof[FACTION_COUNT]; /* a fact or an action that could not be so without the faction, or NULL */
} Mentions;

void mentions_in_position(const Position *position, Mentions *mentions);
void mentions_in_action(const Action *action, Mentions *mentions);

/* `named` are factions known to be playing that may have left no trace, such as one listed with no facts. */
void complete_case(Case *proposal, FactionSet named);

#endif
