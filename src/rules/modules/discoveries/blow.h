/* What a Discovery Spice Card does besides putting down spice. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_BLOW_H
#define MENTAT_RULES_MODULES_DISCOVERIES_BLOW_H

#include "judge/judgment.h"

void discovery_destroys(Judgment *j, Territory territory);
void place_discovery_token(Judgment *j, SpiceCard card);

#endif
