/* Drawing Nexus Cards. */
#ifndef MENTAT_RULES_MODULES_NEXUS_DRAWING_H
#define MENTAT_RULES_MODULES_NEXUS_DRAWING_H

#include "judge/judgment.h"

/* As the Spice Blow and Nexus phase ends. */
void draw_nexus_cards(Judgment *j);

#endif
