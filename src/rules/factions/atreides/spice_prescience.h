/* Atreides' sight of the next Spice Card. */
#ifndef MENTAT_RULES_FACTIONS_ATREIDES_SPICE_PRESCIENCE_H
#define MENTAT_RULES_FACTIONS_ATREIDES_SPICE_PRESCIENCE_H

#include "judge/judgment.h"

/* As Shipment and Movement begins. */
void atreides_foresee_spice(Judgment *j);

#endif
