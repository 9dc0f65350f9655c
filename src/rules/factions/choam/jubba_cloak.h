/* Jubba Cloak. */
#ifndef MENTAT_RULES_FACTIONS_CHOAM_JUBBA_CLOAK_H
#define MENTAT_RULES_FACTIONS_CHOAM_JUBBA_CLOAK_H

#include "judge/judgment.h"

/* The territory in which CHOAM's forces are safe from this storm, if it plays the card. */
Territory jubba_cloak_claimed(Judgment *j);

#endif
