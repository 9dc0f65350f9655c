/* Where Dune for Three joins the ordinary stages of a battle. Call these in the variant only. */
#ifndef MENTAT_RULES_VARIANT_BATTLE_H
#define MENTAT_RULES_VARIANT_BATTLE_H

#include "rules/phases/battle/battle.h"
#include "rules/variant/variant.h"

/* The aggressor, if the position or `stated` tells; the second asks the table. */
Faction last_to_enter(Judgment *j, const Battle *battle, Faction stated);
Faction ask_last_to_enter(Judgment *j, const Battle *battle);

/* Counts the Atreides side's two kinds of force, before any army is raised. */
void count_kinds(Judgment *j, Battle *battle);

/* A preview plays no card and records no step. */
void raise_variant_army(Judgment *j, const Side *side, Army *army, bool preview);

#endif
