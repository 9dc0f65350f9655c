/* Coming back from the Tanks. */
#ifndef MENTAT_RULES_PHASES_REVIVAL_RETURNS_H
#define MENTAT_RULES_PHASES_REVIVAL_RETURNS_H

#include "judge/judgment.h"

/* What holds for every return from the Tanks, whether by the Revival phase, a card or a power. */

/* That the forces are in the Tanks, and keep to one Sardaukar or Fedaykin a turn. */
void require_forces_revivable(Judgment *j, Faction by, Group forces, Rule rule);

/* The most of the faction's dead forces, up to `most`, that could come back together: special forces first.
 */
Group revivable_forces(Judgment *j, Faction by, int most);

/* As many of the forces as `most` allows, special forces first. */
Group dearest_of(Group forces, int most);

/* From the Tanks to the reserves, or to where a Homeworld lets them go. The caller keeps the turn's count. */
void bring_back_forces(Judgment *j, Faction by, Group forces, const Say *why);

/* Revives forces that do not count against the turn's limit. */
void revive_extra_forces(Judgment *j, Faction by, Group forces, const Say *why);

/* Revives forces that count against the limit, and leave the free revivals untouched. */
void revive_counted_forces(Judgment *j, Faction by, Group forces, const Say *why);

/* Refuses to revive a leader who is not in the Tanks, and says so if that is only assumed. Gives false. */
bool refuse_living(Judgment *j, Leader leader, Rule rule);

/* That the leader is in the Tanks, and is the faction's own. */
bool require_dead(Judgment *j, Leader leader, Rule rule);
bool require_own_dead_leader(Judgment *j, Faction by, Leader leader, Rule rule);

/* Brings back the leader, or the Kwisatz Haderach, that the terms name, with all that follows. */
void return_leader_named(Judgment *j, Faction by, const Terms *wanted, const Say *why);

/* Only the bare return, for a rule that says itself who then holds the disc. */
void raise_from_tanks(Judgment *j, Leader leader, const Say *why);

/* That the faction has not made its one leader revival of the turn; and making it. */
bool require_leader_revival_unused(Judgment *j, Faction by, Rule also);
void use_leader_revival(Judgment *j, Faction by);

/* A card's free revival of one leader or of some forces, apart from the turn's ordinary revivals. */

typedef struct FreeReturn {
    Faction by;
    const Terms *wanted;
    Rule rule;
    const char *means; /* "with the Tleilaxu Ghola card" */
    int most_forces;
} FreeReturn;

void check_free_return(Judgment *j, const FreeReturn *offer);
void make_free_return(Judgment *j, const FreeReturn *offer);

#endif
