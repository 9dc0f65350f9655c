/* Kull Wahad, with which CHOAM forbids a faction to play Karama. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_KULL_WAHAD_H
#define MENTAT_RULES_FACTIONS_CHOAM_KULL_WAHAD_H

#include "judge/judgment.h"

/* As a faction goes to play a Karama: whether CHOAM stops it. One that was barred earlier is refused. */
bool kull_wahad_stops(Judgment *j, Faction who);

#endif
