/* Looking at face-down Discovery tokens, and turning them up. */
#ifndef MENTAT_RULES_MODULES_DISCOVERIES_REVEAL_H
#define MENTAT_RULES_MODULES_DISCOVERIES_REVEAL_H

#include "rules/phases/collection/collection.h"

/* The tokens of this type that are not known to be on the board, kept or spent. */
List discovery_pool(const Judgment *j, DiscoveryPool pool);

void reveal_discoveries(Judgment *j, Collection *collection);

#endif
