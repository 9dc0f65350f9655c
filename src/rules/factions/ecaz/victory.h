/* The two further ways in which Ecaz and its ally win. */
#ifndef MENTAT_RULES_FACTIONS_ECAZ_VICTORY_H
#define MENTAT_RULES_FACTIONS_ECAZ_VICTORY_H

#include "judge/judgment.h"

bool ecaz_wins_with_ally(Judgment *j);

#endif
