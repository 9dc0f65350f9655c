/* Moritani's new traitor, after it has used Assassinate Leaders. */
#ifndef MENTAT_RULES_FACTIONS_MORITANI_NEW_TRAITOR_H
#define MENTAT_RULES_FACTIONS_MORITANI_NEW_TRAITOR_H

#include "judge/judgment.h"

void moritani_replaces_traitor(Judgment *j);

#endif
