/* The parts of setting up a game, in the order in which they are called. */
#ifndef MENTAT_RULES_PHASES_SETUP_SETUP_H
#define MENTAT_RULES_PHASES_SETUP_SETUP_H

#include "judge/judgment.h"

enum { PLAYER_CIRCLES = 6 };

/* The sector of each player circle, counterclockwise from 0. */
int circle_sector(int circle);

void deal_factions(Judgment *j, const Terms *terms);
void shuffle_decks(Judgment *j);
void deal_starting_cards(Judgment *j);
void deal_skills(Judgment *j);
void choose_traitors(Judgment *j);
void place_starting_forces(Judgment *j);
void hand_out_faction_tokens(Judgment *j);
void set_up_modules(Judgment *j);

#endif
