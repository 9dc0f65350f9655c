/* What Homeworlds do to revivals. `was_high` is the reviver's world before these forces came back. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_REVIVAL_EFFECTS_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_REVIVAL_EFFECTS_H

#include "judge/judgment.h"

/* Whether the forces hold a Sardaukar whom Low Salusa Secundus bars from free revival. */
bool sardaukar_must_be_paid(Judgment *j, Faction by, Group forces);

void southern_hemisphere_deploys(Judgment *j, Faction by, Group revived, bool was_high);
void ix_adds_suboids(Judgment *j, Faction by, Group paid_for, bool was_high);
void tleilax_deploys(Judgment *j, Faction by, Group revived_free, bool was_high);

/* The side that Tleilax showed as the Revival phase began; write it down before its natives change. */
bool tleilax_began_low(Judgment *j);
void note_how_tleilax_began(Judgment *j);

#endif
