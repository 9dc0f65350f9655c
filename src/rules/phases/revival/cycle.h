/*
 * When a faction's ordinary leader revival is open, and whose turn it is to come back. An opening is written
 * into the position only when something is about to remove its cause; until then the Tanks show it.
 */
#ifndef MENTAT_RULES_PHASES_REVIVAL_CYCLE_H
#define MENTAT_RULES_PHASES_REVIVAL_CYCLE_H

#include "judge/judgment.h"

/* How many of the faction's own five are in the Tanks. */
int dead_of_five(const Judgment *j, Faction faction);

/* Whether each of its five is dead or held by another faction. */
bool has_none_left(const Judgment *j, Faction faction);

/* Whose leader a dead disc is: that of its faction, or of the Tleilaxu for a ghola under one reading. */
Faction owner_in_tanks(Judgment *j, Leader leader);

/* Whether any of the faction's dead leaders does not sit out the round. */
bool has_face_up_leader(Judgment *j, Faction faction);

/* Notes the assumption where it is closed only for want of a stated round. */
bool revival_is_open(Judgment *j, Faction faction);

/* Whether ordinary revival lets this one of the five come back now. The second notes why it does not. */
bool is_due_for_revival(Judgment *j, Leader leader);
void require_due_for_revival(Judgment *j, Leader leader);
void require_revival_open(Judgment *j, Faction faction);

/* For a refusal that counts the living: names those of the five whom the case leaves out. */
void assume_rest_alive(Judgment *j, Faction faction);

/* Says why revival is open, ahead of an ordinary revival. */
void open_revival(Judgment *j, Faction faction);

/* Records an opening, or a new round, that is due. Call it before a disc leaves the Tanks or a captor. */
void keep_revival_open(Judgment *j, Faction faction);

/* Call it once the leader has left the Tanks. */
void note_return(Judgment *j, Leader leader);

#endif
