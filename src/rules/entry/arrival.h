/* An entry, with the chances to react that it earned at the moment when the forces landed. */
#ifndef MENTAT_RULES_ENTRY_ARRIVAL_H
#define MENTAT_RULES_ENTRY_ARRIVAL_H

#include "rules/entry/entry.h"

typedef struct Arrival {
    Entry entry;
    Territory territory;
    bool intrusion, terror, advisor;
    Ambassador ambassador; /* none unless this entry may set it off */
    Faction entrant_ally, ecaz_ally, moritani_ally;
    bool room_for_moritani;
} Arrival;

#endif
