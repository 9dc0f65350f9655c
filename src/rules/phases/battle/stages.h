/* The general rules of a battle, by the file that holds them. battle.c calls them in order. */
#ifndef MENTAT_RULES_PHASES_BATTLE_STAGES_H
#define MENTAT_RULES_PHASES_BATTLE_STAGES_H

#include "rules/phases/battle/battle.h"

/* battle.c: the three rows of stages that follow the plans, but for the powers used after a battle. */
void resolve_battle(Judgment *j, Battle *battle);
void settle_accounts(Judgment *j, Battle *battle);
void close_battle(Judgment *j, Battle *battle);

/* muster.c: finds the two sides and the ground, and checks that they have a battle there. */
void muster(Judgment *j, Battle *battle, const Terms *terms);

/* order.c: who is the aggressor, and whose turn it is to fight. */
void check_battle_order(Judgment *j, Battle *battle, const Terms *terms);
Side *aggressor_of(Judgment *j, Battle *battle);
void pass_battle_turn(Judgment *j);
Faction next_to_fight(Judgment *j);
void give_battle_turn(Judgment *j, Faction next);

/* strength.c: what the side's forces are worth. The preview plays no card and records no step. */
void raise_army(Judgment *j, const Battle *battle, Side *side);
Army preview_army(Judgment *j, const Side *side, Group forces);
/* For a power that changes it: say(), advantage() and nexus_played() as a preview needs them. */
void explain_strength(const Levy *levy, const Say *step);
bool levy_advantage(const Levy *levy, Rule rule);
bool levy_cunning(const Levy *levy, Rule effect);
void double_strength(Rank *rank);
void needs_no_spice(Rank *rank);

/* opposition.c: advantage(), for what must be stopped before the plans are revealed. */
bool battle_advantage(Judgment *j, Faction owner, Rule rule);
bool is_opposed(const Judgment *j, Faction owner, Rule rule);

/* Whether `owner` gets to use `own` for the side: as the faction that fights, or by `lent` as its ally. */
bool may_serve(const Judgment *j, const Side *side, Faction owner);
bool serves(Judgment *j, const Side *side, Faction owner, Rule own, Rule lent);

/* Plays a Betrayal. Unless the power is `announced`, a Nexus Card of unknown face is not taken for one. */
bool betrayed(Judgment *j, Rule effect, bool announced);

/* plan.c */
void read_plan(Judgment *j, Side *side);
/* Weirding Way as a defense and Chemistry as a weapon each need the other place filled in earnest. */
bool lacks_partner(Judgment *j, Card weapon, Card defense, Slot slot);
void check_plan_details(Judgment *j, Battle *battle, Side *side); /* all but its leader */
/* Breaks the seals, once both plans are in and legal. */
void gather_plans(Judgment *j, Battle *battle);
void reveal_plan(Judgment *j, Side *side);

/* leaders.c: the first gives the discs that the faction could play there. */
List available_leaders(const Judgment *j, Faction faction, Territory territory);

/* Of a side that plays no leader, having none available. */
void require_no_cheap_hero(Judgment *j, const Side *side);
void check_leader(Judgment *j, const Battle *battle, const Side *side);
void slay_leader(Judgment *j, Side *side, const Say *why);
void pay_for_leaders(Judgment *j, const Battle *battle);
void tie_leader(Judgment *j, const Battle *battle, const Side *side);

/* traitors.c */
void call_traitors(Judgment *j, Battle *battle);

/* explosion.c */
bool explodes(const Battle *battle);
void detonate(Judgment *j, Battle *battle);
void destroy_territory(Judgment *j, Battle *battle);

/* weapons.c */
void ready_weapons(Judgment *j, Battle *battle);
void strike(Judgment *j, Battle *battle);

/* totals.c */
void decide_winner(Judgment *j, Battle *battle);
void add_bonus(Judgment *j, Side *side, int halves, const Say *why);

/* losses.c: the dialed forces are asked for once, when they first matter. */
Group dialed_forces(Judgment *j, Side *side);
Group undialed_forces(Judgment *j, const Battle *battle, Side *side, Faction faction);
void take_losses(Judgment *j, Battle *battle);

/* support.c */
void check_support(Judgment *j, const Side *side);
void pay_support(Judgment *j, Battle *battle);

/* discards.c: after a battle fought out, after a win by a traitor, and after whichever this side had. */
bool winner_may_keep(Judgment *j, const Side *side, Card card);
bool caller_may_keep(Judgment *j, Card card);
bool victor_may_keep(Judgment *j, const Side *side, Card card);
void settle_cards(Judgment *j, Battle *battle);

/* Shows `viewer` up to `count` random cards of those that the side holds and did not play. */
int count_unplayed(Judgment *j, const Side *side, int count);
void show_unplayed(Judgment *j, const Side *side, Faction viewer, int count, Rule rule);

/* A faction's forces in a battle, which may lie in several sectors or be a Homeworld's natives. */

Group troops_of(Judgment *j, const Battle *battle, Faction faction);

/* The first place in the battle where it has forces; none if it has none. */
Place foothold_of(Judgment *j, const Battle *battle, Faction faction);

/* Each asks for the sectors where there is a choice. `why` must have its own words. */
void kill_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, const Say *why);
void move_troops(Judgment *j, const Battle *battle, Faction faction, Group forces, Place to, const Say *why);

/* Offers each mix of `count` of these forces as an answer's `forces`, those with most ordinary forces first.
 */
void offer_mixes(Ask *q, Group forces, int count);

/* The first of those mixes. */
Group ordinary_first(Group forces, int count);

#endif
