/* A No-Field token on the board. */
#ifndef MENTAT_RULES_FACTIONS_RICHESE_NO_FIELD_H
#define MENTAT_RULES_FACTIONS_RICHESE_NO_FIELD_H

#include "judge/judgment.h"

/* Turns the token in this place, if there is one, into forces from reserves. `rule` is why it is revealed. */
void reveal_no_field(Judgment *j, Place place, Rule rule);
void reveal_no_field_in(Judgment *j, Territory territory, Rule rule);

#endif
