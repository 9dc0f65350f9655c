/* Leaders' deaths and custody. */
#ifndef MENTAT_RULES_COMMON_LEADERS_H
#define MENTAT_RULES_COMMON_LEADERS_H

#include "judge/judgment.h"

/* The five discs that count for a faction's cycle of revivals: not the Auditor, and not Duke Vidal. */
#define EACH_OF_FIVE(leader, faction) \
    for (Leader leader = next_of_five(faction, NO_LEADER); leader; (leader) = next_of_five(faction, leader))

Leader next_of_five(Faction faction, Leader after);

static inline const LeaderFacts *leader_facts(const Judgment *j, Leader leader)
{
    return &now(j)->leaders[leader];
}

static inline bool is_dead(const Judgment *j, Leader leader)
{
    return leader_facts(j, leader)->in_tanks;
}

/* Whether this game has the disc. */
bool leader_is_in_game(const Judgment *j, Leader leader);

/* The living discs that the faction controls, captives, gholas and Duke Vidal included. */
List living_leaders(const Judgment *j, Faction faction);

/* The spice paid for its death outside battle. */
int leader_value(Leader leader);

bool has_returned_this_round(const Judgment *j, Leader leader);
/* As stated, or else the fewest deaths that explain where the disc is. */
int deaths_of(const Judgment *j, Leader leader);

/* Whether it is another faction's leader that the Tleilaxu revived, even if it has since died or been
 * captured. */
bool is_ghola(const Judgment *j, Leader leader);

/* Sends a disc to the Tanks, with all that follows, unless it lies there already. */
void kill_leader(Judgment *j, Leader leader, const Say *why);

/* Only the death, for a rule that says itself how the disc lies. */
void send_to_tanks(Judgment *j, Leader leader, const Say *why);

bool is_captive(const Judgment *j, Leader leader);

#endif
