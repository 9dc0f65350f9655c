/* An occupation of the Ecaz Homeworld commands Duke Vidal. */
#ifndef MENTAT_RULES_MODULES_HOMEWORLDS_VIDAL_OCCUPATION_H
#define MENTAT_RULES_MODULES_HOMEWORLDS_VIDAL_OCCUPATION_H

#include "judge/judgment.h"

Faction ecaz_occupier(Judgment *j);

/* Whether the faction is that Occupier or its ally. */
bool shares_ecaz_occupation(Judgment *j, Faction faction);

/* After any action, once Occupiers are settled: he goes to a new one, and aside when the occupation ends. */
void vidal_follows_occupation(Judgment *j);

#endif
