/* The free entry into a location, as the turn after its reveal begins. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_FIRST_ENTRY_H
#define MENTAT_RULES_MODULES_DISCOVERIES_FIRST_ENTRY_H

#include "judge/judgment.h"

/* The chance ends when the storm or the Hidden Mobile Stronghold moves. */
void close_first_entry(Judgment *j);

#endif
