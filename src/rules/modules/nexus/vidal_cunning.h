/* Ecaz's own Nexus Card, which fetches Duke Vidal from anywhere for the turn. */
#ifndef MENTAT_RULES_MODULES_NEXUS_VIDAL_CUNNING_H
#define MENTAT_RULES_MODULES_NEXUS_VIDAL_CUNNING_H

#include "judge/judgment.h"

/* If Ecaz claims the card in this action: plays it, and gives whether it took effect. */
bool ecaz_cunning(Judgment *j);

#endif
