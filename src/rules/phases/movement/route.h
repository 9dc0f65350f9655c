/* Finding a way across the map. Range is counted in territories; the storm blocks by sector. */
#ifndef MENTAT_RULES_PHASES_MOVEMENT_ROUTE_H
#define MENTAT_RULES_PHASES_MOVEMENT_ROUTE_H

#include "judge/judgment.h"

enum { NO_ROUTE = 99 };

typedef struct Traveller {
    Faction faction;
    bool minds_storm, minds_full_strongholds;
    const List *via; /* the territories to cross, in order; NULL or empty for the shortest way */
} Traveller;

typedef struct Route {
    int length;   /* in territories entered, or NO_ROUTE */
    List crossed; /* those between the two ends */
} Route;

/* The ends themselves are not checked: the caller names those obstacles itself. */
Route find_route(const Judgment *j, const Traveller *traveller, Place from, Place to);

#endif
