/* One spice blow: Spice Cards are turned until one shows a territory. */
#ifndef MENTAT_RULES_PHASES_SPICE_BLOW_BLOW_H
#define MENTAT_RULES_PHASES_SPICE_BLOW_BLOW_H

#include "judge/judgment.h"

typedef struct Yield {
    Place place;
    int spice; /* as printed */
} Yield;

Yield yield_of(SpiceCard card);

#endif
