/* The way that the Hidden Mobile Stronghold takes, sector by sector. */
#ifndef MENTAT_RULES_FACTIONS_IXIANS_STRONGHOLD_ROUTE_H
#define MENTAT_RULES_FACTIONS_IXIANS_STRONGHOLD_ROUTE_H

#include "judge/judgment.h"

typedef struct Route {
    Pile places; /* from where it starts to where it stops */
    int length;  /* in territories */
} Route;

/* The shortest way through `stops` that keeps out of the storm. Refuses under `rule` if none is in range. */
Route stronghold_route(Judgment *j, const List *stops, int range, Rule rule);

#endif
