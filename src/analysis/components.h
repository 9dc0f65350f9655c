/* What follows from the catalogue about a leader, a card or a faction, for an overview of it. */
#ifndef MENTAT_ANALYSIS_COMPONENTS_H
#define MENTAT_ANALYSIS_COMPONENTS_H

#include "catalogue/tables.h"
#include "model/vocabulary.h"

enum { CARD_SETS = 4 };

typedef struct CardSet {
    const char *name;
    int count;
} CardSet;

/* The sets that hold a card. */
typedef struct Copies {
    CardSet sets[CARD_SETS];
    size_t count;
} Copies;

/* Most leaders have no rule of their own. */
Rule rule_of_leader(Leader leader);
Rule rule_of_card(Card card);

/* 0 where it depends on the opposing leader. */
int printed_strength(Leader leader);
int printed_revival_cost(Leader leader);
Need need_of_leader(Leader leader);
bool is_on_sheet(Leader leader, Faction faction);

Copies copies_of(Card card);

/* Whether that defense saves its leader from that weapon, where no other card or advantage plays a part. */
bool saves_from(Card defense, Card weapon);

/* The vocabulary of what an overview is about; none for a turn. */
Vocabulary overview_names(Overview overview);

/* Whether the rule is on the faction's sheet, in its part of the Karama table, or behind a step of the phase.
 */
bool overview_lists(Overview overview, Id about, Rule rule);

#endif
