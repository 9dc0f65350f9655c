/* Facts that a case may leave out. Each notes its assumption or asks the table, so rules need not. */
#ifndef MENTAT_JUDGE_FACTS_H
#define MENTAT_JUDGE_FACTS_H

#include "judge/judgment.h"

static inline const PhaseFacts *phase_facts(const Judgment *j)
{
    return &now(j)->this_phase;
}

static inline const FactionFacts *facts_of(const Judgment *j, Faction faction)
{
    return &now(j)->factions[faction];
}

static inline Faction ally(const Judgment *j, Faction faction)
{
    return ally_of(now(j), faction);
}

static inline bool allied(const Judgment *j, Faction a, Faction b)
{
    return are_allied(now(j), a, b);
}

/* Where the case does not say, the outcome remembers what was missed, so that it can be tried. */
bool playing(const Judgment *j, Faction faction);
bool module(const Judgment *j, Module which);

/* Each lists its assumption, unless `players` is stated. */
void assume_absent(Judgment *j, Faction faction);
void assume_no_other_players(Judgment *j);

/* Whether it is playing; or, where `players` is left out, is assumed to be. */
bool taken_as_playing(Judgment *j, Faction faction);

/* Test it last in a condition: a case that leaves `game` out is then told only when it matters. */
bool advanced(Judgment *j);

/* Whether the game and modules that the rule `needs` are in play; the second makes it a violation if not. */
bool applies(Judgment *j, Rule rule);
bool require_in_play(Judgment *j, Rule rule);

bool is_first_turn(Judgment *j);
bool is_last_turn(Judgment *j);

/* As stated; else that of this action or of the clock; NO_PHASE if none of these tells. */
Phase current_phase(const Judgment *j);

/* Whether that is the current phase. Where none is known, it is assumed not to be. */
bool during(Judgment *j, Phase phase);

/* Asks the table which sector of the territory is meant. */
Place ask_sector(Judgment *j, Territory territory, const Say *text);

/* Asks where the forces and spice stated without a sector lie, and moves them there. Other places are
 * unchanged. */
Place pin_sector(Judgment *j, Place place);

/* The same, only if the storm covers part of the territory. Do it before in_storm() on such a place. */
Place pin_sector_if_stormy(Judgment *j, Place place);
bool storm_touches(Judgment *j, Territory territory);
bool in_storm(Judgment *j, Place place);

/* These factions in storm order, asking the table if need be. */
List in_storm_order(Judgment *j, FactionSet factions);

/* Whether `a` is before `b` in storm order. The table is asked only if the outcome turns on it. */
bool precedes(Judgment *j, Faction a, Faction b);

#endif
