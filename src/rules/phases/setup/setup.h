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

/* Parts of those, which Dune for Three shares. */
void put_traitors_back(Judgment *j, const Pile *put_back);
bool is_fremen_home(Territory territory);
Place starting_sector(Judgment *j, Place place);
void start_in(Judgment *j, Faction faction, Place place, Group forces, Rule rule);

#endif
