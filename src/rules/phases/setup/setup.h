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

/* Parts of those, which factions and Dune for Three share. */
void put_traitors_back(Judgment *j, const Pile *put_back);
Place starting_sector(Judgment *j, Place place);
void start_in(Judgment *j, Faction faction, Place place, Group forces, Rule rule);
/* Strongholds come first. The answer may leave its sector out. */
Place choose_start(Judgment *j, Faction faction, bool (*is_open)(const Judgment *, Territory), Rule rule,
                   const char *limit);
/* Takes out of the pile the Treachery or Spice Card that chance picks. */
Id deal_from(Judgment *j, Pile *pile, Question which, const Say *text);
bool has_traitor_card_in_game(Judgment *j, Leader leader);

#endif
