/* The primitives that move forces. Each conserves them, and refuses under `why` if they are not there. */
#ifndef MENTAT_JUDGE_FORCES_H
#define MENTAT_JUDGE_FORCES_H

#include "judge/judgment.h"

/* In one place, which may be PLACE_RESERVES. */
Group forces_at(Judgment *j, Faction faction, Place place);

/* A faction that is nowhere on the board and has no stated reserves is assumed to have what is named. */
void presume_forces(Judgment *j, Faction faction, Place place, Group forces);
void presume_parts(Judgment *j, Faction faction, const Origin *origin);
void presume_in_tanks(Judgment *j, Faction faction, Group forces);

/* So is a leader of `home` whom the case leaves out, unless it lists others of that faction in the Tanks. */
void presume_dead(Judgment *j, Faction home, Leader leader);
bool is_left_unsaid(const Judgment *j, Leader leader);

/* Forces stated without a sector are assumed to be in the one that an action names. */
void presume_sector(Judgment *j, Faction faction, Place place);

/* Either place may be PLACE_RESERVES. They land as `stance`, or as they are for NO_STANCE. */
void move_forces(Judgment *j, Faction faction, Place from, Place to, Group forces, Stance stance,
                 const Say *why);
void kill_forces(Judgment *j, Faction faction, Place place, Group forces, const Say *why);

/* All that the faction has in the territory, if anything. Returns what died. */
Group kill_all_forces(Judgment *j, Faction faction, Territory territory, const Say *why);
void return_from_tanks(Judgment *j, Faction faction, Group forces, const Say *why);

/* Turns all the Bene Gesserit in a territory. */
void set_stance(Judgment *j, Territory territory, Stance stance, const Say *why);

#endif
